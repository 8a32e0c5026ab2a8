import type { Fit, Lesson } from "./model.js";
/**
 * @param {Lesson} lesson
 * @param {{ names: number }[]} countries the world pack's regions
 * @returns {Fit}
 */
export declare function fitLesson(lesson: Lesson, countries: {
    names: number;
}[]): Fit;
