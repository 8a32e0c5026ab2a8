// The rounds that a player has begun, and their record. A round is stored with its cards, so that
// a new deployment, which deals other names, cannot change a result.

import { pack } from "../shared/page-data.js";
import { lasting } from "../shared/storage.js";
import { readRecord } from "./record.js";

/**
 * @typedef {import("./board.js").Game & { id: string, day: string, replayed: boolean }} SavedGame
 *   `day` is "" unless it counts as that day's round
 */

const ROUNDS = `rounds:${pack.name}`;
const RECORD = `quiz:${pack.name}`;
const MOST_KEPT = 40; // of daily rounds, and as many of the others

/** @param {any} game */
const isGame = (game) =>
  Array.isArray(game?.cards) &&
  game.cards.every((/** @type {any} */ card) => typeof card?.name === "string") &&
  Array.isArray(game.guesses) &&
  game.guesses.length <= game.cards.length &&
  game.turn >= 0 &&
  [0, 1].includes(game.guesses.length - game.turn);

/** Read afresh each time, because another tab may have played on. @returns {SavedGame[]} */
function savedGames() {
  const stored = lasting.recall(ROUNDS);
  return Array.isArray(stored) ? structuredClone(stored.filter(isGame)) : [];
}

/** @param {string} id */
export const savedGame = (id) => savedGames().find((game) => game.id === id);

/** @param {SavedGame} game */
export function saveGame(game) {
  const games = [structuredClone(game), ...savedGames().filter(({ id }) => id !== game.id)];
  const latest = (/** @type {boolean} */ daily) =>
    games.filter(({ day }) => !!day === daily).slice(0, MOST_KEPT);
  lasting.store(ROUNDS, [...latest(true), ...latest(false)]);
}

export const record = () => readRecord(lasting.recall(RECORD));

/** @param {import("./record.js").Record} changed */
export const saveRecord = (changed) => lasting.store(RECORD, changed);
