// The box for a pasted list. A browser takes seconds to lay out 50,000 lines, so of a long paste
// the box shows only the beginning.

import { find } from "../shared/dom.js";
import { t } from "../shared/page-data.js";

const LONGEST_SHOWN = 20_000;
const PREVIEW = 1500;

/**
 * @param {string} whole the text to begin with
 * @param {(allAtOnce: boolean) => void} onChange
 */
export function pasteBox(whole, onChange) {
  const box = find("#pasted", HTMLTextAreaElement);
  const undo = find("#undo");
  const read = () => (box.readOnly ? whole : box.value);

  /** @param {string} text */
  function show(text) {
    box.readOnly = text.length > LONGEST_SHOWN;
    box.value = box.readOnly ? `${text.slice(0, PREVIEW)}…\n\n${t("shortened")}` : text;
    whole = text;
  }

  /** The browser cannot undo this, so a button does. @param {string} text */
  function replace(text) {
    const before = read();
    if (before.trim() && before !== text) {
      undo.hidden = false;
      undo.onclick = () => {
        replace(before);
        undo.hidden = true;
        box.focus({ preventScroll: true });
      };
    }
    show(text);
    onChange(true);
  }

  box.addEventListener("input", (event) =>
    onChange(/Paste|Drop/.test(/** @type {InputEvent} */ (event).inputType)),
  );
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!box.readOnly && pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box;
    replace(
      box.readOnly ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd),
    );
  });

  // On a slow line, a visitor may have pasted before this script came.
  if (box.value) queueMicrotask(() => onChange(false));
  else show(whole);
  return { read, replace };
}
