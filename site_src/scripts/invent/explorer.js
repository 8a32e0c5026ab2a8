// The map on "Invent": tap it for names from a spot, or type an ending to see where it is at home.

import { find, make } from "../shared/dom.js";
import { freshSeed } from "../shared/link.js";
import { createMap } from "../shared/map.js";
import { number, pack, textParts } from "../shared/page-data.js";
import { holds, project, unproject } from "../shared/projection.js";
import { nameElement } from "../shared/sign.js";
import { task } from "../shared/task.js";
import { createCamera, within } from "./camera.js";
import { allowDragging } from "./dragging.js";
import { spotOf } from "./origin.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {import("./extras.js").AtlasEngine} engine
 * @param {import("../shared/projection.js").Bounds} bounds
 * @param {import("./extras.js").View} view
 * @returns {() => void} brings the map up to date with the view
 */
export function startExplorer(engine, bounds, { state, shown, styleOf, spot, change, askAfresh }) {
  const element = find("#map");
  const map = createMap(element, bounds);
  const camera = createCamera(map);
  /** The frame of the dots on the page, which may lag behind the camera's. */
  let frame = camera.frame();
  let [drawn, followedRegion, followedSpot] = ["", "", ""];

  const redraw = task("#map-status", engine, async () => {
    await follow(state.region, spot());
    const highlight = {
      ending: state.ending,
      regions: [state.region, state.blend].filter(Boolean),
    };
    const wanted = camera.frame();
    const key = JSON.stringify([highlight, wanted]);
    const dots =
      key !== drawn && (await engine.call("dots", pack.url, highlight, wanted, map.pixels()));
    dragging.settle();
    if (dots) {
      map.showDots(dots);
      [frame, drawn] = [wanted, key];
      element.classList.toggle("close", camera.isClose());
      showPin();
      await describeEnding(highlight.ending);
    }
    const at = spot();
    const closest = at && (await engine.call("closestTo", pack.url, at));
    find("#spot-place").replaceChildren(
      ...(closest ? textParts("near", { name: nameElement(closest.name) }) : []),
    );
  });

  const dragging = allowDragging(element, {
    canPan: camera.canPan,
    onPan(x, y) {
      camera.pan(x, y);
      redraw();
    },
  });

  /**
   * Go to a new region or spot, but only once, so that the visitor can look elsewhere.
   * @param {string} region
   * @param {import("../shared/projection.js").Point | undefined} at
   */
  async function follow(region, at) {
    if (region !== followedRegion) {
      const extent = region && (await engine.call("extentOf", pack.url, region));
      if (extent) camera.show(extent);
      else if (!at) camera.goHome();
    }
    if (at && `${at}` !== followedSpot) camera.reveal(at);
    [followedRegion, followedSpot] = [region, `${at}`];
  }

  /** @param {string} ending */
  async function describeEnding(ending) {
    const line = find("#ending-count");
    const offer = find("#with-ending");
    const endsWith = ending.replace(/^-/, "").trimEnd();
    offer.hidden = !/[\p{L}\p{N}]/u.test(ending);
    if (offer.hidden) return line.replaceChildren();
    offer.replaceChildren(...textParts("with_ending", { ending: nameElement(`-${endsWith}`) }));
    offer.onclick = () => askAfresh({ endsWith });
    const { count, examples } = await engine.call("countEnding", pack.url, ending);
    const key = count > 1 ? "endings" : count ? "one_ending" : "no_ending";
    line.replaceChildren(
      ...textParts(key, { count: number(count), examples: nameElement(examples.join(", ")) }),
    );
  }

  function showPin() {
    const at = spot();
    map.showPins(at ? [{ at }] : [], frame);
    // On a phone the signs are out of sight while the map is in it, so a few names come here too.
    const names = (at ? shown.names : [])
      .slice(0, 3)
      .map((name) => nameElement(name, styleOf(name)));
    // Until its own come, those of the last spot must not pass for this one's.
    const areFromHere = `${spotOf(shown.origin)}` === `${at}`;
    find("#spot-names").replaceChildren(...(areFromHere ? names : [make("b", {}, "…")]));
    find("#spot").hidden = !at;
  }

  /** @param {number[]} position on the map @param {string} [step] */
  function pick([x, y], step) {
    const [latitude, longitude] = unproject(frame, x, y).map(
      (degrees, axis) => Math.round(within(degrees, bounds[axis], bounds[axis + 2]) * 1000) / 1000,
    );
    change({ latitude, longitude, region: "", blend: "", seed: freshSeed() }, step);
  }

  function pinPosition() {
    const at = spot();
    return at && holds(frame, at) ? project(frame, at) : [0.5, 0.5];
  }

  /** @param {number} factor */
  function zoomBy(factor) {
    camera.zoomBy(factor, spot());
    redraw();
  }

  element.addEventListener("click", ({ clientX, clientY, detail }) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    // A click by the keyboard has no position.
    if (!detail) pick(pinPosition());
    else if (!dragging.wasDragged()) pick([(clientX - left) / width, (clientY - top) / height]);
  });
  element.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    const position = pinPosition().map((at, axis) => at + ARROWS[event.key][axis] / 20);
    pick(position, "arrow keys");
  });
  find("#zoom-in").addEventListener("click", () => zoomBy(3));
  find("#zoom-out").addEventListener("click", () => zoomBy(1 / 3));
  find("#unpin").addEventListener("click", () => {
    change({ latitude: undefined, longitude: undefined });
    element.focus();
  });
  for (const chip of find("#endings").querySelectorAll("button")) {
    chip.addEventListener("click", () =>
      change({ ending: state.ending === chip.value ? "" : chip.value }),
    );
  }

  return () => {
    showPin();
    redraw();
  };
}
