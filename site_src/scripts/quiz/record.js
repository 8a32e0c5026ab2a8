// A player's streaks, and how far they have come in today's round.

/**
 * @typedef {object} Record
 * @property {string} day of the latest daily round begun
 * @property {boolean[]} guesses in that round; true is "real"
 * @property {string} lastFinished the day of the latest daily round played to its end
 * @property {number} days daily rounds in a row, up to that one
 * @property {number} bestDays
 * @property {number} run right answers in a row
 * @property {number} bestRun
 */

const DAY = 86_400_000;

/** The date in UTC, so that everybody plays the same round at the same time. */
export const dayOf = (/** @type {number} */ time) => new Date(time).toISOString().slice(0, 10);
const dayBefore = (/** @type {string} */ day) => dayOf(Date.parse(day) - DAY);
export const isDay = (/** @type {string} */ text) =>
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  dayOf(Date.parse(text)) === text;

/**
 * @param {any} stored anything at all
 * @returns {Record}
 */
export function readRecord(stored) {
  const count = (/** @type {string} */ key) => (Number.isInteger(stored?.[key]) ? stored[key] : 0);
  return {
    day: String(stored?.day ?? ""),
    guesses: Array.isArray(stored?.guesses) ? stored.guesses.map(Boolean) : [],
    lastFinished: String(stored?.lastFinished ?? ""),
    days: count("days"),
    bestDays: count("bestDays"),
    run: count("run"),
    bestRun: count("bestRun"),
  };
}

/**
 * @param {Record} record
 * @param {boolean} right
 */
export function afterAnswer(record, right) {
  const run = right ? record.run + 1 : 0;
  return { ...record, run, bestRun: Math.max(run, record.bestRun) };
}

/**
 * @param {Record} record
 * @param {string} day
 */
export function afterDailyRound(record, day) {
  if (record.lastFinished === day) return record;
  const days = daysInARow(record, day) + 1;
  return { ...record, lastFinished: day, days, bestDays: Math.max(days, record.bestDays) };
}

/**
 * The streak as it stands today: it lapses when a day is missed.
 * @param {Record} record
 * @param {string} today
 */
export const daysInARow = (record, today) =>
  [today, dayBefore(today)].includes(record.lastFinished) ? record.days : 0;
