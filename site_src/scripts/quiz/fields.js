// The fields of the quiz's links.

import { kindField } from "../shared/fields.js";
import { oneOf, text, whole } from "../shared/link.js";

/**
 * @param {import("../shared/page-types.js").PackInfo} pack
 * @param {string[]} regions those large enough for a round
 * @param {string[]} opponents
 */
export const quizFields = (pack, regions, opponents) => ({
  round: text(),
  kind: kindField(pack),
  region: oneOf(regions),
  opponent: oneOf(opponents, `model-${pack.defaultModel}`),
  beat: whole(0, 10, undefined),
  deck: text(), // a checksum of the cards on which that score was made
});
