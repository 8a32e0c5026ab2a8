/** @type {readonly string[]} The shipped cultures. Each loads as "cultures/NAME". */
export declare const cultures: readonly string[];
