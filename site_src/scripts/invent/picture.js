// A picture of a name on its sign, in the size that link previews and chats like.

import { find } from "../shared/dom.js";
import { root, t } from "../shared/page-data.js";
import { download } from "../shared/sharing.js";
import { isBadge } from "../shared/sign.js";

const [WIDTH, HEIGHT] = [1200, 630];
const SIGN = { x: 150, y: 70, width: 900, height: 400 };

/** @typedef {OffscreenCanvasRenderingContext2D} Pen */

/** @param {Pen} pen */
function drawLandscape(pen) {
  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, "#a8d5f2");
  sky.addColorStop(1, "#e9f4f6");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  for (const hill of [
    { colour: "#b5d3a0", x: 1000, rise: 190 },
    { colour: "#86b573", x: 250, rise: 110 },
  ]) {
    pen.fillStyle = hill.colour;
    pen.beginPath();
    pen.ellipse(hill.x, HEIGHT, 880, hill.rise, 0, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.fillStyle = "#8b929b";
  for (const x of [330, 850]) pen.fillRect(x, SIGN.y + 100, 20, HEIGHT);
}

/**
 * Draw the sign as layers, each a little smaller than the one below.
 * @param {Pen} pen
 * @param {[colour: string, side: number, top: number, bottom: number][]} layers
 */
function drawPlate(pen, layers) {
  for (const [colour, side, top, bottom] of layers) {
    pen.fillStyle = colour;
    pen.beginPath();
    const radius = top > side ? 0 : 36 - side;
    pen.roundRect(
      SIGN.x + side,
      SIGN.y + top,
      SIGN.width - 2 * side,
      SIGN.height - top - bottom,
      radius,
    );
    pen.fill();
  }
}

/** @param {HTMLElement} sign the element to take the words, colours and typeface from */
export async function savePicture(sign) {
  const name = find("b", HTMLElement, sign).textContent ?? "";
  const caption = sign.querySelector("small")?.textContent ?? "";
  const style = getComputedStyle(sign);
  const [plate, ring, face, paint, onPlate] = ["plate", "ring", "face", "paint", "on-plate"].map(
    (part) => style.getPropertyValue(`--${part}`),
  );
  const { fontFamily } = style;
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));

  /** @param {string} text @param {number} y @param {number} size @param {string} colour */
  function write(text, y, size, colour, room = SIGN.width - 110) {
    pen.font = `600 ${size}px ${fontFamily}`;
    pen.font = `600 ${size * Math.min(1, room / pen.measureText(text).width)}px ${fontFamily}`;
    Object.assign(pen, { fillStyle: colour, textAlign: "center", textBaseline: "middle" });
    pen.fillText(text, WIDTH / 2, y);
  }

  if (isBadge()) {
    pen.fillStyle = "#eeeadc";
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    drawPlate(pen, [
      [plate, 0, 0, 0],
      [face, 0, 100, 36],
    ]);
    write(t("greeting"), SIGN.y + 52, 52, onPlate);
  } else {
    drawLandscape(pen);
    drawPlate(pen, [
      [plate, 0, 0, 0],
      [ring, 14, 14, 14],
      [face, 25, 25, 25],
    ]);
  }
  const middle = SIGN.y + SIGN.height / 2 + (isBadge() ? 32 : 0);
  pen.direction = /** @type {CanvasDirection} */ (
    getComputedStyle(find("b", HTMLElement, sign)).direction
  );
  write(name, middle - (caption ? 30 : 0), 150, paint);
  write(caption, middle + 85, 50, paint);
  pen.direction = "ltr";
  // What somebody typed is not the model's work, so the picture does not say that it is.
  const address = root.replace(/^https?:\/\/|\/$/g, "");
  write(
    sign.querySelector(".typed") ? address : t("credit", { address }),
    HEIGHT - 34,
    30,
    "#16140f",
    480,
  );
  download(`${name}.png`, await canvas.convertToBlob(), "image/png");
}
