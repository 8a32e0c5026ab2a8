// Showing a game: the card in play, the answer just given, or the result.

import { find, make } from "../shared/dom.js";
import { pack, t, textParts } from "../shared/page-data.js";
import { regionLabel } from "../shared/regions.js";
import { largeSign, nameElement } from "../shared/sign.js";

/**
 * @typedef {object} Game
 * @property {import("./round.js").Card[]} cards
 * @property {boolean[]} guesses true is "real"
 * @property {number} turn the card on the stage; past the last one, the game is over
 */

/** For each guess, whether it was right. @param {Game} game */
export const outcomes = ({ cards, guesses }) =>
  guesses.map((guess, turn) => guess === cards[turn].real);

/** @param {Game} game */
export const scoreOf = (game) => outcomes(game).filter(Boolean).length;

/** @param {boolean} right */
const tick = (right) => [
  make("span", { "aria-hidden": true }, right ? "✓" : "✕"),
  make("span", { class: "unseen" }, t(right ? "right" : "wrong")),
];

/** @param {string} [note] */
const noteParts = (note) =>
  note ? [make("p", { class: "name-note", dir: "auto", lang: "" }, note)] : [];

/** @param {Game} game */
function showPips(game) {
  const results = outcomes(game);
  const pips = game.cards.map((_, turn) => {
    if (turn < results.length)
      return make("li", { class: results[turn] ? "right" : "wrong" }, ...tick(results[turn]));
    const label = make("span", { class: "unseen" }, String(turn + 1));
    return make("li", { "aria-current": turn === game.turn ? "step" : undefined }, label);
  });
  find("#pips").replaceChildren(...pips);
}

/** @param {Game} game */
function showCard(game) {
  const { name, real, region, note } = game.cards[game.turn];
  const right = outcomes(game)[game.turn];
  const answered = right !== undefined;
  // Until the guess is in, the page holds nothing that depends on the answer.
  find("#recap").replaceChildren();
  const invented = answered && !real;
  const sign = largeSign(name, regionLabel(region), { invented });
  sign.classList.toggle("struck", invented);
  find("#stage").replaceChildren(sign);

  for (const button of [find("#real", HTMLButtonElement), find("#invented", HTMLButtonElement)]) {
    Object.assign(button, { hidden: answered, disabled: false });
  }
  const isLast = game.turn === game.cards.length - 1;
  Object.assign(find("#next"), {
    hidden: !answered,
    textContent: t(isLast ? "see_result" : "next"),
  });

  const where = pack.bounds && game.cards[game.turn].at ? "_here" : "";
  const verdict = answered
    ? [
        make("strong", { class: right ? "good" : "bad" }, t(right ? "right" : "wrong")),
        ...textParts((real ? "is_real" : "is_invented") + where, { name: nameElement(name) }),
        ...noteParts(note),
      ]
    : [make("strong", {}, t("turn", { turn: game.turn + 1, of: game.cards.length })), t("prompt")];
  find("#verdict").replaceChildren(...verdict);
}

/** @param {Game} game */
function showRecap(game) {
  const results = outcomes(game);
  const rows = game.cards.map(({ name, real, note }, turn) =>
    make(
      "li",
      {},
      make("span", { class: results[turn] ? "good" : "bad" }, ...tick(results[turn])),
      nameElement(name, { invented: !real }),
      make("span", { class: "hint" }, t(real ? "real" : "invented")),
      ...noteParts(note),
    ),
  );
  find("#recap").replaceChildren(...rows);
  find("#score").textContent = t("score", { score: scoreOf(game), of: game.cards.length });
  find("#verdict").replaceChildren(t(pack.bounds ? "pins" : "over"));
}

/** @param {Game} game */
export function showGame(game) {
  const over = game.turn === game.cards.length;
  find("#question").hidden = over;
  find("#result").hidden = !over;
  showPips(game);
  if (over) showRecap(game);
  else showCard(game);
}

/**
 * The answer just given, or all of them at the end.
 * @param {Game} game
 * @returns {import("../shared/map.js").Pin[]}
 */
export function pinsOf({ cards, guesses, turn }) {
  const revealed = turn === cards.length ? cards : cards.slice(turn, guesses.length);
  return revealed.flatMap(({ at, real }) => (at ? [{ at, style: real ? "real" : "" }] : []));
}
