// Dragging the map. The picture slides along at once, and is drawn anew when it is let go.

import { fill } from "../shared/dom.js";

const SLIP = 6; // pixels that a tap may move

/**
 * @param {HTMLElement} element
 * @param {{ canPan: () => boolean, onPan: (x: number, y: number) => void }} map
 *   which pans by shares of its size
 * @returns {{ wasDragged: () => boolean, settle: () => void }}
 */
export function allowDragging(element, { canPan, onPan }) {
  /** @type {PointerEvent | undefined} */
  let start;
  let dragged = false;
  const slide = (x = 0, y = 0) => fill(element, { "--slide": `${x}px ${y}px` });

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    [start, dragged] = [canPan() ? event : undefined, false];
  });
  element.addEventListener("pointermove", ({ clientX, clientY, pointerId, buttons }) => {
    if (start?.pointerId !== pointerId || !buttons) return;
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    dragged ||= Math.hypot(x, y) > SLIP;
    if (!dragged) return;
    element.setPointerCapture(pointerId);
    slide(x, y);
  });
  element.addEventListener("pointerup", ({ clientX, clientY, pointerId }) => {
    if (start?.pointerId !== pointerId) return;
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    start = undefined;
    if (dragged) onPan(x / element.clientWidth, y / element.clientHeight);
  });
  element.addEventListener("pointercancel", () => {
    start = undefined;
    slide();
  });

  return { wasDragged: () => dragged, settle: () => void (start || slide()) };
}
