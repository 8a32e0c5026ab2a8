// A player's streaks.

/**
 * @typedef {object} Record
 * @property {string[]} finished the days whose rounds were played to the end, in whatever order
 * @property {number} bestDays
 * @property {number} run right answers in a row
 * @property {number} bestRun
 */

const DAY = 86_400_000;
const LONGEST_STREAK = 10_000;

/** The date in UTC, so that everybody plays the same round at the same time. */
export const dayOf = (/** @type {number} */ time) => new Date(time).toISOString().slice(0, 10);
/** @param {string} day @param {number} days */
export const plusDays = (day, days) => dayOf(Date.parse(day) + days * DAY);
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
  // Release 0.1.0 kept only a streak's last day and its length.
  const length = isDay(`${stored?.lastFinished}`) ? Math.min(count("days"), LONGEST_STREAK) : 0;
  const earlier = Array.from({ length }, (_, back) => plusDays(stored.lastFinished, -back));
  const listed = Array.isArray(stored?.finished) ? stored.finished.map(String) : [];
  return {
    finished: [...new Set([...earlier, ...listed])],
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
 * How many days in a row were played, going from `day` in one direction.
 * @param {Record} record
 * @param {string} day
 * @param {1 | -1} direction
 */
function playedFrom(record, day, direction) {
  const finished = new Set(record.finished);
  let days = 0;
  while (finished.has(plusDays(day, direction * days))) days++;
  return days;
}

/**
 * @param {Record} record
 * @param {string} day
 */
export function afterDailyRound(record, day) {
  const after = { ...record, finished: [...new Set([...record.finished, day])] };
  const days = playedFrom(after, day, -1) + playedFrom(after, day, 1) - 1;
  return { ...after, bestDays: Math.max(days, record.bestDays) };
}

/**
 * The streak as it stands today: it lapses when a day is missed.
 * @param {Record} record
 * @param {string} today
 */
export const daysInARow = (record, today) =>
  playedFrom(record, today, -1) || playedFrom(record, plusDays(today, -1), -1);
