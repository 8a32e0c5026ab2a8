import { fold } from "./fold.js";

/**
 * The choices that a mistyped word most likely meant: those that have most of its runs of two and
 * three letters, where the start and the end count as letters.
 * @param {string} typed
 * @param {string[]} choices
 */
export function nearest(typed, choices) {
  const key = ` ${fold(typed.slice(0, 99))} `;
  const runs = [...key].flatMap((_, i) => [key.slice(i, i + 2), key.slice(i, i + 3)]);
  /** @param {string} choice */
  const shared = (choice) => runs.filter((run) => ` ${fold(choice)} `.includes(run)).length;
  return [...choices].sort((a, b) => shared(b) - shared(a)).slice(0, 3);
}
