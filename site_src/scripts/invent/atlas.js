// The parts of "Invent" that need the real names: the map, and looking a name up.

import { connect } from "../shared/engine.js";
import { pack } from "../shared/page.js";
import { startExplorer } from "./explorer.js";
import { startLookup } from "./lookup.js";

/** @typedef {import("../pages/invent.js").State} State */
/** @typedef {import("../shared/engine.js").Engine<typeof import("../workers/atlas.js")>} AtlasEngine */
/** @typedef {Record<"update" | "change", (changes: Partial<State>) => void>} Changes */

/**
 * @param {State} state
 * @param {Changes} changes
 */
export function startAtlas(state, changes) {
  /** A worker of its own, so that reading the real names never holds up new ones. @type {AtlasEngine} */
  const engine = connect("atlas");
  const explorer = pack.bounds && startExplorer(engine, pack.bounds, state, changes);
  const lookup = startLookup(engine, state, changes);
  function refresh() {
    explorer?.refresh();
    lookup.refresh();
  }
  refresh();
  return { refresh, showNames: (/** @type {string[]} */ names) => explorer?.showNames(names) };
}
