// The box for a pasted list. A browser takes seconds to lay out 50,000 lines, so of a long paste
// the box shows only the beginning.

import { t } from "../shared/page-data.js";

const LONGEST_SHOWN = 20_000;
const PREVIEW = 1500;

/**
 * @param {HTMLTextAreaElement} box
 * @param {() => void} onChange
 */
export function pasteBox(box, onChange) {
  let whole = "";

  /** @param {string} text */
  function write(text) {
    box.readOnly = text.length > LONGEST_SHOWN;
    box.value = box.readOnly ? `${text.slice(0, PREVIEW)}…\n\n${t("shortened")}` : text;
    whole = text;
    onChange();
  }

  box.addEventListener("input", onChange);
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!box.readOnly && pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box;
    write(
      box.readOnly ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd),
    );
  });
  return { read: () => (box.readOnly ? whole : box.value), write };
}
