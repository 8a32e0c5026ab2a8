// The fields of this view's links.

import { kindField } from "../shared/fields.js";
import { decimal, oneOf, text } from "../shared/link.js";

/** @param {import("../shared/page-types.js").PackInfo} pack */
export const lettersFields = (pack) => ({
  text: text(),
  kind: kindField(pack),
  region: oneOf(pack.regions),
  temperature: decimal(0.2, 2, 1),
});
