// The map on "Invent": tap it for names from a spot, or type an ending to see where it is at home.

import { find } from "../shared/dom.js";
import { freshSeed } from "../shared/link.js";
import { createMap } from "../shared/map.js";
import { number, pack, textParts } from "../shared/page-data.js";
import { project, unproject, zoomed } from "../shared/projection.js";
import { nameElement } from "../shared/sign.js";
import { task } from "../shared/task.js";

const MOST_ZOOM = 27;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} value @param {number} least @param {number} most */
const within = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @param {import("./extras.js").AtlasEngine} engine
 * @param {import("../shared/projection.js").Bounds} bounds
 * @param {import("./extras.js").View} view
 * @returns {() => void} brings the map up to date with the view
 */
export function startExplorer(engine, bounds, { state, shown, spot, change }) {
  const element = find("#map");
  const map = createMap(element, bounds);
  let frame = map.whole;
  /** Where the map is to look, and the region that it last went to. */
  const camera = { zoom: 1, centre: unproject(frame, 0.5, 0.5), region: "" };
  let drawn = "";

  const redraw = task("#map-status", engine, async () => {
    await followRegion(state.region);
    const highlight = {
      ending: state.ending,
      regions: [state.region, state.blend].filter(Boolean),
    };
    const wanted = zoomed(map.whole, camera.zoom, camera.centre);
    const key = JSON.stringify([highlight, wanted]);
    if (key !== drawn) {
      map.showDots(await engine.call("dots", pack.url, highlight, wanted, map.pixels()));
      [frame, drawn] = [wanted, key];
      showPin();
      await describeEnding(highlight.ending);
    }
    const at = spot();
    const closest = at && (await engine.call("closestTo", pack.url, at));
    find("#spot-place").replaceChildren(
      ...(closest ? textParts("near", { name: nameElement(closest.name) }) : []),
    );
  });

  /**
   * A region that would be a speck, like most countries in the world, is shown close up.
   * @param {string} region
   */
  async function followRegion(region) {
    if (region === camera.region) return;
    const extent = region ? await engine.call("extentOf", pack.url, region) : undefined;
    camera.region = region;
    if (extent) {
      const [south, west, north, east] = extent;
      const fits = Math.min(map.whole.height / (north - south), map.whole.width / (east - west));
      camera.zoom = fits > 8 ? within(fits / 3, 1, 9) : 1;
      camera.centre = [(south + north) / 2, (west + east) / 2];
    } else if (!spot()) camera.zoom = 1;
  }

  /** @param {string} ending */
  async function describeEnding(ending) {
    const line = find("#ending-count");
    if (!/[\p{L}\p{N}]/u.test(ending)) return line.replaceChildren();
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
    const names = at ? shown.names.slice(0, 3) : [];
    find("#spot-names").replaceChildren(
      ...names.map((name) => nameElement(name, { invented: true, typed: shown.typed })),
    );
    find("#spot").hidden = !at;
  }

  /** @param {number[]} position on the map */
  function pick([x, y]) {
    const [latitude, longitude] = unproject(frame, within(x, 0, 1), within(y, 0, 1)).map(
      (degrees, axis) => Math.round(within(degrees, bounds[axis], bounds[axis + 2]) * 1000) / 1000,
    );
    change({ latitude, longitude, region: "", blend: "", seed: freshSeed() });
  }

  const pinPosition = () => project(frame, spot() ?? unproject(frame, 0.5, 0.5));

  /** @param {number} factor */
  function zoomBy(factor) {
    camera.zoom = within(camera.zoom * factor, 1, MOST_ZOOM);
    camera.centre = spot() ?? camera.centre;
    redraw();
  }

  element.addEventListener("click", ({ clientX, clientY, detail }) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    // A click by the keyboard has no position.
    pick(detail ? [(clientX - left) / width, (clientY - top) / height] : pinPosition());
  });
  element.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    pick(pinPosition().map((at, axis) => at + ARROWS[event.key][axis] / 20));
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
