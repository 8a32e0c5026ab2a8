import { drawDots } from "../shared/worker/dots.js";
import { warmUp } from "../shared/worker/packs.js";
import { opponentAt } from "../shared/worker/predictors.js";
import { realNamesAt, someRealNamesAt } from "../shared/worker/real-names.js";
import { dealRound } from "./round.js";

/** @param {string} url */
export const prepare = (url) => Promise.all([warmUp(url), someRealNamesAt(url)]);

/**
 * @param {string} url
 * @param {{ round: string, kind: string, region: string, opponent: string }} setup
 */
export async function deal(url, { round, kind, region, opponent }) {
  const [real, predictor] = await Promise.all([
    region ? realNamesAt(url) : someRealNamesAt(url),
    opponentAt(url, opponent, region, kind),
  ]);
  const fit = real.filter(
    (row) => (!region || row.region === region) && (!kind || row.kind === kind),
  );
  return dealRound(fit, predictor, round);
}

/**
 * Here, because a browser's first formatted date would be the page's longest task.
 * @param {string} day
 * @param {string} language
 */
export const inWords = (day, language) =>
  new Date(day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });

/**
 * @param {string} url
 * @param {import("../shared/projection.js").Frame} frame
 * @param {number} width
 */
export async function dots(url, frame, width) {
  return drawDots(await realNamesAt(url), [], frame, width);
}
