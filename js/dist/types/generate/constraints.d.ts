import type { NameOptions } from "./options.js";
import type { Shape } from "./search.js";
export type Speller = ReturnType<typeof import("./spelling.js").createSpeller>;
/**
 * @param {NameOptions} options
 * @param {Speller} spell
 * @param {number[]} lengths of the shortest and the longest real name
 * @returns {Shape}
 */
export declare function readShape(options: NameOptions, spell: Speller, [shortest, longest]: number[]): Shape;
/**
 * What the search cannot steer by, or what writing a name in ASCII may undo: ß is two letters there.
 * @param {string} name as it is returned
 * @param {NameOptions} options
 */
export declare function fits(name: string, { maxWords, ascii, minLength, maxLength }: NameOptions): boolean;
/**
 * Relatives of a name keep its beginning or its end. It is cut near the middle, and most often
 * where the next letter came as a surprise, for that is where a new part starts: Rosen|heim.
 * A lexicon knows better where that is, and may keep more or less of the name.
 * @param {Shape} shape
 * @param {import("./search.js").Spelled} name
 * @param {number[]} chances of its letters and its end mark
 * @param {import("../proofread/lexicon.js").Lexicon} [lexicon]
 * @returns {{ shape: Shape, weight: number }[]}
 */
export declare function relativeShapes(shape: Shape, { text, letters }: import("./search.js").Spelled, chances: number[], lexicon?: import("../proofread/lexicon.js").Lexicon): {
    shape: Shape;
    weight: number;
}[];
