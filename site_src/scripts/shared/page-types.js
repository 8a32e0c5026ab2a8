// The shape of what a page is told and shows. Only the type checker reads this file.

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} label
 * @property {string} sign
 * @property {boolean} isPerson a whole one, with given and family name
 * @property {{ kind?: string, gender?: string }} options for the library
 */

/**
 * @typedef {object} PackInfo
 * @property {string} name
 * @property {string} title
 * @property {string} url
 * @property {string} query what follows a page's path in its addresses
 * @property {[name: string, bytes: number][]} files its default model, checks and real names
 * @property {string[]} first those of them that this view's worker begins with
 * @property {Kind[]} kinds the first is the default
 * @property {string} language of the names; "" if mixed or unknown
 * @property {string[]} regions
 * @property {[region: string, label: string][]} labels where the two differ
 * @property {[region: string, code: string][]} countries none on an English page
 * @property {import("./projection.js").Bounds | null} bounds null if there is no map
 * @property {import("./projection.js").Bounds | null} mainland the bounds without far-off islands
 * @property {string[]} models
 * @property {string} defaultModel
 * @property {number} temperature
 * @property {number} accent
 */

/**
 * @typedef {object} PageData
 * @property {string} root
 * @property {string} code
 * @property {string} scripts the view's, from the code's folder
 * @property {boolean} followsBrowser whether a visitor arrives in their browser's language
 * @property {string} language of the view's words
 * @property {PackInfo[]} packs several on the cultures' pages; the first is the default
 * @property {string} learner
 * @property {Record<string, string>} text
 */

/**
 * @typedef {object} Style how sign.js shows a name
 * @property {boolean} [invented] the model made it
 * @property {{ startsWith?: string, contains?: string, endsWith?: string }} [typed]
 * @property {string} [given] the part of a person's name that the typed letters are in
 * @property {string} [language]
 */

export {};
