// The names that a visitor keeps: stored pack by pack, and shown as one list.

import { fill, find } from "../shared/dom.js";
import { offerExports } from "../shared/export-buttons.js";
import { pack, packs, t } from "../shared/page-data.js";
import { toast } from "../shared/sharing.js";
import { kindCalled } from "../shared/sign.js";
import { lasting, onChangeElsewhere } from "../shared/storage.js";

/**
 * @typedef {object} Favourite
 * @property {string} name
 * @property {string} region the line that its sign had
 * @property {string} pack
 * @property {string} title the pack's, for pages that do not know it
 * @property {string} kind "" if the pack has none
 * @property {string} origin the part of a link that says where it is from
 * @property {string} language
 * @property {number} time when it was kept
 */

const KEY = "favourites:";

/**
 * Release 0.1.0 kept only a sign's line, such as "Sachsen + Bayern" or "48,1° N · 11,5° O".
 * @param {string} line
 */
function originOf(line) {
  const [, up, north, across, east] =
    line.replaceAll(",", ".").match(/^(.+)° (.) · (.+)° (.)$/) ?? [];
  const [region, blend = ""] = line.split(" + ");
  if (!up) return new URLSearchParams({ region, blend });
  return `latitude=${north === "S" ? -up : up}&longitude=${east === "W" ? -across : across}`;
}

/** Read afresh each time, so that two tabs never undo each other. @returns {Favourite[]} */
function keptIn(owner = pack.name) {
  const stored = lasting.recall(KEY + owner);
  return (Array.isArray(stored) ? stored : [])
    .filter((entry) => typeof entry?.name === "string")
    .map((entry) => {
      const line = String(entry.region ?? "");
      return {
        name: entry.name,
        region: line,
        pack: owner,
        title: String(entry.title ?? owner),
        kind: String(entry.kind ?? ""),
        origin: String(entry.origin ?? originOf(line)),
        language: String(entry.language ?? (owner === pack.name ? pack.language : "")),
        time: Number(entry.time) || 0,
      };
    });
}

const allKept = () =>
  lasting
    .keys()
    .filter((key) => key.startsWith(KEY))
    .sort()
    .flatMap((key) => keptIn(key.slice(KEY.length)))
    .sort((a, b) => b.time - a.time);

/**
 * A pack's title and the address of its Invent, if the site still has that pack.
 * @param {Favourite} favourite
 */
function homeOf({ pack: owner, title }) {
  const neighbour = packs.find(({ name }) => name === owner);
  if (neighbour) return { title: neighbour.title, address: location.pathname + neighbour.query };
  const [name, culture] = owner.split("/");
  const entry = [...document.querySelectorAll("a")].find((a) => a.dataset.pack === name);
  if (!entry) return { title };
  if (culture) return { title, address: `${entry.pathname}?${new URLSearchParams({ culture })}` };
  return { title: entry.firstElementChild?.textContent, address: entry.pathname };
}

/** @param {{ moreLike: (name: string, origin: string) => void, onChange: () => void }} view */
export function startFavourites({ moreLike, onChange }) {
  const has = (/** @type {string} */ name) => keptIn().some((kept) => kept.name === name);
  /** "Keep" takes back only what the visitor has seen kept here, not what another tab just did. */
  const seenKept = new Set(keptIn().map(({ name }) => name));

  /** @param {string} owner @param {Favourite[]} favourites */
  function save(owner, favourites) {
    if (!lasting.store(KEY + owner, favourites)) toast(t("not_saved"), 5);
    show();
    onChange();
  }

  /** @param {string} name */
  function remove(name, owner = pack.name) {
    if (owner === pack.name) seenKept.delete(name);
    save(
      owner,
      keptIn(owner).filter((kept) => kept.name !== name),
    );
  }

  /** @param {string} name @param {string} region @param {string} origin @param {string} kind */
  function toggle(name, region, origin, kind) {
    if (has(name) && seenKept.has(name)) return remove(name);
    seenKept.add(name);
    const added = {
      name,
      region,
      pack: pack.name,
      title: pack.title,
      kind,
      origin,
      language: pack.language,
      time: Date.now(),
    };
    save(pack.name, has(name) ? keptIn() : [added, ...keptIn()]);
  }

  /** @param {Favourite} favourite */
  function row(favourite) {
    const { name, region, pack: owner, kind, origin, language } = favourite;
    const item = document.importNode(find("#favourite", HTMLTemplateElement).content, true);
    const part = (/** @type {string} */ selector) => find(selector, HTMLElement, item);
    const isOwn = owner === pack.name;
    const { title, address } = homeOf(favourite);
    fill(part("b"), { lang: language, "data-name": name }, [name]);
    part("small").textContent = [!isOwn && title, kindCalled(kind)?.label, region]
      .filter(Boolean)
      .join(" · ");
    part(".more").hidden = !address;
    fill(part(".more"), { "aria-label": t("more_like", { name }) }).onclick = () => {
      if (isOwn) moreLike(name, origin);
      else location.assign(`${address}#${new URLSearchParams({ like: name })}&${origin}`);
    };
    fill(part(".remove"), { "aria-label": t("remove", { name }) }).onclick = () => {
      remove(name, owner);
      find("#favourites-title").focus();
    };
    return item;
  }

  function show() {
    const favourites = allKept();
    find("#favourites").replaceChildren(...favourites.map(row));
    find("#no-favourites").hidden = favourites.length > 0;
    find("#exports").hidden = !favourites.length;
  }

  offerExports("favourites", () => {
    const kept = allKept();
    const hasKinds = kept.some(({ kind }) => kind);
    return kept.map(({ name, region, pack, kind }) => ({
      name,
      region,
      pack,
      ...(hasKinds && { kind }),
    }));
  });
  onChangeElsewhere(() => {
    show();
    onChange();
  });
  show();
  return { has, toggle };
}
