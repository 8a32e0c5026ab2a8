// Written by `npm run dist`.

/** @type {readonly string[]} The shipped cultures. Each loads as "cultures/NAME". */
export const cultures = ["alien","american","arabic","brazilian","chinese","croatian","czech","danish","dutch","dwarven","elven","english","finnish","french","german","greek","hungarian","icelandic","indian","indonesian","irish","italian","japanese","mexican","norwegian","orcish","persian","polish","portuguese","romanian","russian","scottish","slovak","spanish","swedish","turkish","welsh","yoruba"];
