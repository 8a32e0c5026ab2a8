// The names that a visitor keeps, for each pack.

import { fill, find } from "../shared/dom.js";
import { pack, t } from "../shared/page-data.js";
import { offerExports, toast } from "../shared/sharing.js";
import { recall, store } from "../shared/storage.js";

/** @typedef {{ name: string, region: string }} Favourite */

const KEY = `favourites:${pack.name}`;

/** Read afresh each time, so that two tabs never undo each other. @returns {Favourite[]} */
function kept() {
  const stored = recall(KEY);
  return (Array.isArray(stored) ? stored : [])
    .filter((entry) => typeof entry?.name === "string")
    .map(({ name, region }) => ({ name, region: String(region ?? "") }));
}

/** @param {{ moreLike: (name: string) => void, onChange: () => void }} view */
export function startFavourites({ moreLike, onChange }) {
  const has = (/** @type {string} */ name) => kept().some((favourite) => favourite.name === name);

  /** @param {string} name */
  function toggle(name, region = "") {
    const others = kept().filter((favourite) => favourite.name !== name);
    const saved = store(KEY, has(name) ? others : [{ name, region }, ...others]);
    if (!saved) toast(t("not_saved"), 5);
    show();
    onChange();
  }

  /** @param {Favourite} favourite */
  function row({ name }) {
    const item = document.importNode(find("#favourite", HTMLTemplateElement).content, true);
    const part = (/** @type {string} */ selector) => find(selector, HTMLElement, item);
    fill(part("b"), { lang: pack.language, "data-name": name }, [name]);
    fill(part(".more"), { "aria-label": t("more_like", { name }) }).onclick = () => moreLike(name);
    fill(part(".remove"), { "aria-label": t("remove", { name }) }).onclick = () => {
      toggle(name);
      find("#favourites-title").focus();
    };
    return item;
  }

  function show() {
    const favourites = kept();
    find("#favourites").replaceChildren(...favourites.map(row));
    find("#no-favourites").hidden = favourites.length > 0;
    find("#exports").hidden = !favourites.length;
  }

  offerExports(`${pack.name}-favourites`, kept);
  addEventListener("storage", show);
  show();
  return { has, toggle };
}
