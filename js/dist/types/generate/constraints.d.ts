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
 * Relatives of a name keep its beginning or its end. It is cut near the middle, and most often
 * where the next letter came as a surprise, for that is where a new part starts: Rosen|heim.
 * @param {Shape} shape
 * @param {{ letter: string, probability: number }[]} scored the name's letters and its end mark
 * @param {string[]} alphabet
 * @returns {{ shape: Shape, weight: number }[]}
 */
export declare function relativeShapes(shape: Shape, scored: {
    letter: string;
    probability: number;
}[], alphabet: string[]): {
    shape: Shape;
    weight: number;
}[];
