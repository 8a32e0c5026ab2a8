// Which round is meant: how a link or the form says it, and what the page calls it.

import { find } from "../shared/dom.js";
import { readForm, writeForm } from "../shared/form.js";
import { freshSeed, readLink, writeLink } from "../shared/link.js";
import { pack, t } from "../shared/page-data.js";
import { regionLabel } from "../shared/regions.js";
import { kindCalled } from "../shared/sign.js";
import { quizFields } from "./fields.js";
import { isDay } from "./record.js";

/** @typedef {import("../shared/link.js").State<typeof fields>} Setup */

const UNNAMED = "_"; // begins the seed of a round that nobody has named

export const form = find("#setup", HTMLFormElement);
const optionsOf = (/** @type {string} */ name) =>
  /** @type {HTMLOptionElement[]} */ ([...form.querySelectorAll(`[name=${name}] option`)]);
const choices = (/** @type {string} */ name) => optionsOf(name).map(({ value }) => value);
export const fields = quizFields(pack, choices("region"), choices("opponent"));

/**
 * The same for everybody who gets the same cards, whatever score they are to beat.
 * @param {Setup} setup
 */
export const idOf = (setup) => writeLink(fields, { ...setup, beat: undefined, deck: "" });

/** @param {string} round */
export const plainSetup = (round) => ({ ...readLink(fields, ""), round });

/** @param {Setup} setup */
export const isDaily = (setup) =>
  isDay(setup.round) && idOf(setup) === idOf(plainSetup(setup.round));

/** @param {Setup} setup */
export const nameOf = ({ round }) => (isDay(round) || round.startsWith(UNNAMED) ? "" : round);

/** @param {Setup} setup */
export function showInForm(setup) {
  for (const each of document.forms) writeForm(each, { ...setup, round: nameOf(setup) });
}

/** @param {{ named: boolean }} how whether the name in the form counts @returns {Setup} */
export function setupInForm({ named }) {
  const setup = plainSetup("");
  for (const each of document.forms) Object.assign(setup, readForm(fields, each));
  return { ...setup, round: (named && setup.round.trim()) || UNNAMED + freshSeed() };
}

/** @param {Setup} setup @param {string} date of a daily round, in words */
export function titleOf(setup, date) {
  if (isDaily(setup)) return t("daily_title", { date });
  const rival = optionsOf("opponent").find(({ value }) => value === setup.opponent);
  return [
    nameOf(setup) && t("quoted", { text: nameOf(setup) }),
    kindCalled(setup.kind)?.label,
    regionLabel(setup.region),
    t("against", { opponent: rival?.text.split(" · ")[0] ?? "" }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Tells whether a friend had the same names. @param {import("./round.js").Card[]} cards */
export const deckOf = (cards) =>
  [...cards.map(({ name }) => name).join()]
    .reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 36 ** 4, 0)
    .toString(36);
