// Keeping the list and its options. Each tab has its own, and a new tab opens the latest.

import { inTab, lasting } from "../shared/storage.js";

// Characters. A longer list would use up the room that favourites and quiz results need.
const LONGEST_LASTING = 1_000_000;

/** @param {string} key */
function keptText(key) {
  return {
    recall() {
      const text = String(inTab.recall(key) ?? lasting.recall(key) ?? "");
      inTab.store(key, text);
      return text;
    },

    /** @param {string} text @returns {boolean} whether it will outlast a reload */
    store(text) {
      // Emptied first, so that where there is no room, an earlier text does not come back.
      for (const shelf of [inTab, lasting]) shelf.store(key, "");
      if (text.length <= LONGEST_LASTING) lasting.store(key, text);
      return inTab.store(key, text);
    },
  };
}

export const keptList = keptText("list");
export const keptOptions = keptText("list-options");
