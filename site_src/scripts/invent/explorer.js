// The map on "Invent": tap it for names from a spot, or type an ending to see where it is at home.

import { find } from "../shared/dom.js";
import { onSubmit } from "../shared/form.js";
import { freshSeed } from "../shared/link.js";
import { createMap } from "../shared/map.js";
import { number, pack, textParts } from "../shared/page.js";
import { project, unproject, zoomed } from "../shared/projection.js";
import { nameElement } from "../shared/sign.js";
import { task } from "../shared/task.js";

/** @typedef {import("../shared/projection.js").Point} Point */

const MOST_ZOOM = 27;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {import("./atlas.js").AtlasEngine} engine
 * @param {import("../shared/projection.js").Bounds} bounds
 * @param {import("./atlas.js").State} state
 * @param {import("./atlas.js").Changes} changes
 */
export function startExplorer(engine, bounds, state, { update, change }) {
  const element = find("#map");
  const endingInput = find("[name=ending]", HTMLInputElement);
  const map = createMap(element, bounds);
  let [zoom, frame, drawn] = [1, map.whole, ""];
  let centre = unproject(frame, 0.5, 0.5);

  /** @returns {Point | undefined} */
  const spot = () =>
    state.latitude === undefined || state.longitude === undefined
      ? undefined
      : [state.latitude, state.longitude];

  const redraw = task("#map-status", engine, async () => {
    const highlight = {
      ending: state.ending,
      regions: [state.region, state.blend].filter(Boolean),
    };
    const wanted = zoomed(map.whole, zoom, centre);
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
    find("#spot").hidden = !at;
  }

  /** @param {number} x @param {number} y */
  function pick(x, y) {
    const within = (
      /** @type {number} */ value,
      /** @type {number} */ least,
      /** @type {number} */ most,
    ) => Math.round(Math.min(Math.max(value, least), most) * 1000) / 1000;
    const [north, east] = unproject(frame, within(x, 0, 1), within(y, 0, 1));
    const [latitude, longitude] = [
      within(north, bounds[0], bounds[2]),
      within(east, bounds[1], bounds[3]),
    ];
    change({ latitude, longitude, region: "", blend: "", seed: freshSeed() });
  }

  const pinPosition = () => project(frame, spot() ?? unproject(frame, 0.5, 0.5));

  /** @param {number} factor */
  async function zoomBy(factor) {
    zoom = Math.min(Math.max(zoom * factor, 1), MOST_ZOOM);
    const region = state.region
      ? await engine.call("middleOf", pack.url, state.region).catch(() => {})
      : undefined;
    centre = spot() ?? region ?? centre;
    redraw();
  }

  element.addEventListener("click", (event) => {
    const box = element.getBoundingClientRect();
    const tapped = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    // A click by the keyboard has no position.
    const [x, y] = event.detail ? tapped : pinPosition();
    pick(x, y);
  });
  element.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    const [x, y] = pinPosition().map((at, axis) => at + ARROWS[event.key][axis] / 20);
    pick(x, y);
  });
  find("#zoom-in").addEventListener("click", () => zoomBy(3));
  find("#zoom-out").addEventListener("click", () => zoomBy(1 / 3));
  find("#unpin").addEventListener("click", () => {
    update({ latitude: undefined, longitude: undefined });
    element.focus();
  });
  endingInput.addEventListener("input", () => update({ ending: endingInput.value }));
  onSubmit(find("#ending-form", HTMLFormElement), redraw);
  for (const chip of find("#endings").querySelectorAll("button")) {
    chip.addEventListener("click", () =>
      update({ ending: state.ending === chip.value ? "" : chip.value }),
    );
  }

  return {
    refresh() {
      if (endingInput.value !== state.ending) endingInput.value = state.ending;
      showPin();
      redraw();
    },

    /** On a phone the signs are out of sight while the map is in it. @param {string[]} names */
    showNames(names) {
      const first = names
        .slice(0, 3)
        .map((name) => nameElement(name, { invented: true, typed: state }));
      find("#spot-names").replaceChildren(...(spot() ? first : []));
    },
  };
}
