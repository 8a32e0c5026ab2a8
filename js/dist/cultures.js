// Written by `npm run dist`.

/** @type {readonly string[]} The shipped cultures. Each loads as "cultures/NAME". */
export const cultures = ["alien","chinese","dwarven","elven","orcish"];
