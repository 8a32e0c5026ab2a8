// From the constraint fields to the library's options, and from its answer to a list of names.

import { badNumberIn } from "./form.js";

/**
 * @typedef {import("./link.js").State<ReturnType<typeof import("./fields.js").constraintFields>>}
 *   Constraints
 */

/** @param {Constraints} state */
export function constraintOptions({
  temperature,
  startsWith,
  contains,
  endsWith,
  like,
  minLength,
  maxLength,
  maxWords,
  ascii,
}) {
  // "Bad " asks for a first word and " am See" for last ones, so those spaces count.
  return {
    temperature,
    startsWith: startsWith.trimStart() || undefined,
    contains: contains || undefined,
    endsWith: endsWith.replace(/^-(?=\p{Ll})/u, "").trimEnd() || undefined,
    like: like.trim() || undefined,
    minLength,
    maxLength,
    maxWords,
    ascii: !!ascii,
  };
}

/**
 * Show the names that come, or else as many as were found before the error.
 * @param {HTMLFormElement} form
 * @param {Constraints} state
 * @param {() => Promise<string[]>} request
 * @param {(names: string[]) => void} show
 */
export async function showAsManyAsFound(form, state, request, show) {
  try {
    const badNumber = badNumberIn(form);
    if (badNumber) throw badNumber;
    show(await request());
  } catch (error) {
    const failure = /** @type {{ code?: string, names?: string[] }} */ (error);
    show(failure.names ?? []);
    const limits = Object.entries(constraintOptions(state))
      .filter(([option, value]) => value && option !== "temperature")
      .map(([option]) => option);
    throw failure.code === "exhausted" ? { ...failure, limits } : failure;
  }
}
