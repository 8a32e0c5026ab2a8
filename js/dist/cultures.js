// Written by `npm run dist`.

/** @type {readonly string[]} The shipped cultures. Each loads as "cultures/NAME". */
export const cultures = ["alien","chinese","czech","dwarven","elven","finnish","greek","icelandic","indian","irish","italian","japanese","orcish","persian","polish","romanian","russian","scottish","slovak","swedish","welsh"];
