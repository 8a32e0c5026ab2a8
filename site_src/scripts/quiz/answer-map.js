// The quiz's map. It shows the mainland, and widens for an answer that lies on a far-off island.

import { find, pause } from "../shared/dom.js";
import { createMap } from "../shared/map.js";
import { pack } from "../shared/page-data.js";
import { holds } from "../shared/projection.js";
import { task } from "../shared/task.js";

/**
 * @param {import("../shared/engine-types.js").Engine<typeof import("./worker.js")>} engine
 * @param {import("../shared/projection.js").Bounds} bounds
 * @returns {(pins: import("../shared/map.js").Pin[]) => void}
 */
export function startAnswerMap(engine, bounds) {
  const map = createMap(find("#map"), bounds);
  let wanted = map.home;
  /** @type {typeof wanted | undefined} */
  let drawn;

  const draw = task("#map-status", engine, async () => {
    if (!drawn) await pause(); // the first card comes first
    const frame = wanted;
    if (frame !== drawn) map.showDots(await engine.call("dots", pack.url, frame, map.pixels()));
    drawn = frame;
  });

  return (pins) => {
    wanted = pins.every(({ at }) => holds(map.home, at)) ? map.home : map.whole;
    map.showPins(pins, wanted);
    draw();
  };
}
