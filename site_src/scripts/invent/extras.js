// The parts of "Invent" that can wait for the first names: the toolbar, settings in use,
// favourites, map and look-up.

import { find } from "../shared/dom.js";
import { connect } from "../shared/engine.js";
import { showSettingsInUse } from "../shared/in-use.js";
import { readLink, writeLink } from "../shared/link.js";
import { pack } from "../shared/page-data.js";
import { copy, share } from "../shared/sharing.js";
import { offerNameBase } from "./azgaar.js";
import { startExplorer } from "./explorer.js";
import { startFavourites } from "./favourites.js";
import { startLookup } from "./lookup.js";
import { savePicture } from "./picture.js";

/** @typedef {import("./page.js").View} View */
/**
 * @typedef {import("../shared/engine-types.js").Engine<typeof import("./atlas-worker.js")>} AtlasEngine
 */

/**
 * @param {View} view
 * @returns {() => void} brings these parts up to date with the view
 */
export function startExtras(view) {
  /**
   * A worker of its own, so that reading the real names never holds up new ones.
   * @type {AtlasEngine}
   */
  const engine = connect("atlas-worker");
  const { kind, region, blend, share: blendShare, latitude, longitude } = view.fields;
  const originFields = { kind, region, blend, share: blendShare, latitude, longitude };
  const { like: _hasItsOwnNote, ...withoutLike } = view.fields;
  const shownOrigin = () => writeLink(originFields, view.shown.origin).slice(1);
  const refreshMap = pack.bounds && startExplorer(engine, pack.bounds, view);
  const refreshLookup = startLookup(engine, view);
  const favourites = startFavourites({ moreLike, onChange: refreshToolbar });
  if (document.querySelector("#azgaar")) offerNameBase(engine, view);

  /** @param {string} like @param {string} origin as in a link */
  function moreLike(like, origin) {
    view.askAfresh({ like, ...readLink(originFields, origin) });
  }

  function refreshToolbar() {
    const name = view.chosenName();
    for (const button of find("#actions").querySelectorAll("button")) button.disabled = !name;
    find("#keep").setAttribute("aria-pressed", String(favourites.has(name)));
  }

  find("#keep").onclick = () =>
    favourites.toggle(view.chosenName(), view.shown.caption, shownOrigin(), view.shown.origin.kind);
  find("#more").onclick = () => moreLike(view.chosenName(), shownOrigin());
  find("#copy").onclick = () => copy(view.chosenName());
  find("#picture").onclick = () => savePicture(find("#stage .sign"));
  find("#link").onclick = () => share(view.link());

  return () => {
    showSettingsInUse(withoutLike, view.state, view.change);
    refreshToolbar();
    refreshMap?.();
    refreshLookup();
  };
}
