// From the constraint fields to the library's options, and from its answer to a list of names.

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
  };
}

/**
 * Show the names that come, or else as many as were found before the error.
 * @param {Promise<string[]>} request
 * @param {(names: string[]) => void} show
 */
export async function showAsManyAsFound(request, show) {
  try {
    show(await request);
  } catch (error) {
    show(/** @type {{ names?: string[] }} */ (error).names ?? []);
    throw error;
  }
}
