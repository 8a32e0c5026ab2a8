// The end of a round: a remark, the streaks, and the words that go to a friend.

import { find } from "../shared/dom.js";
import { writeLink } from "../shared/link.js";
import { absolute, number, pack, t } from "../shared/page-data.js";
import { outcomes, scoreOf } from "./board.js";
import { daysInARow } from "./record.js";
import { record } from "./saved.js";
import { deckOf, fields, isDaily, nameOf, titleOf } from "./setup.js";

/** @import { SavedGame } from "./saved.js" */
/** @import { Setup } from "./setup.js" */

/** None, if the friend's round had other names. @param {SavedGame} game @param {Setup} setup */
const scoreToBeat = (game, { beat, deck }) =>
  !deck || deck === deckOf(game.cards) ? beat : undefined;

/** @param {SavedGame} game @param {Setup} setup @param {string} date in words */
export function showTitle(game, setup, date) {
  const score = scoreToBeat(game, setup);
  const challenge = score === undefined ? t("other_deck") : t("to_beat", { score });
  find("#round-title").textContent =
    titleOf(setup, date) + (setup.beat === undefined ? "" : ` · ${challenge}`);
}

/** @param {SavedGame} game @param {Setup} setup @param {string} today */
export function showResult(game, setup, today) {
  const [score, beat] = [scoreOf(game), scoreToBeat(game, setup)];
  const alone =
    score === game.cards.length ? "perfect" : score >= 8 ? "sharp" : score >= 6 ? "fair" : "fooled";
  const remark =
    beat === undefined ? alone : score > beat ? "won" : score < beat ? "lost" : "drawn";
  find("#remark").textContent =
    `${t(remark, { score: beat ?? 0 })} ${game.day === today ? t("tomorrow") : ""}`;
  const streaks = record();
  const { bestDays, run, bestRun } = streaks;
  const figures = { days: daysInARow(streaks, today), bestDays, run, bestRun };
  for (const [id, value] of Object.entries(figures)) find(`#${id}`).textContent = number(value);
  find("#today").hidden = !isDaily(setup) || streaks.finished.includes(today);
  // Pupils may share a computer. A daily round has only one try.
  find("#replay").hidden = !nameOf(setup);
}

/**
 * @param {"result" | "challenge"} what
 * @param {SavedGame} game
 * @param {Setup} setup
 * @param {string} date in words
 */
export function message(what, game, setup, date) {
  const score = scoreOf(game);
  const link = absolute(writeLink(fields, { ...setup, beat: score, deck: deckOf(game.cards) }));
  const squares = outcomes(game).map((right) => (right ? "🟩" : "🟥"));
  const heading = [...new Set([find(".wordmark").textContent, pack.title])].join(" · ");
  const body =
    what === "result"
      ? `${titleOf(setup, date)}\n${squares.join("")} ${score}/${game.cards.length}`
      : t("challenge", { score });
  return `${heading}\n${body}\n${link}`;
}
