// Which part of the map is in view.

import { holds, unproject, zoomed } from "../shared/projection.js";

/** @import { Bounds, Frame, Point } from "../shared/projection.js" */

const MOST_ZOOM = 27; // all zooms here are from the home view
const SPECK = 8; // a region that fits this many times into the home view is shown close up

/** @param {number} value @param {number} least @param {number} most */
export const within = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {Frame} frame */
const middleOf = (frame) => unproject(frame, 0.5, 0.5);

/** @param {{ home: Frame, whole: Frame }} map */
export function createCamera({ home, whole }) {
  const leastZoom = home.width / whole.width;
  let frame = home;
  const zoom = () => home.width / frame.width;

  /** @param {Point} centre */
  function lookAt(centre, wanted = zoom()) {
    frame = zoomed(whole, within(wanted, leastZoom, MOST_ZOOM) / leastZoom, centre);
  }
  const goHome = () => lookAt(middleOf(home), 1);
  goHome();

  return {
    frame: () => frame,
    isClose: () => zoom() > 1.01,
    canPan: () => zoom() > 1.01 * leastZoom,
    goHome,

    /** By shares of the view, the way that the land moves. @param {number} x @param {number} y */
    pan: (x, y) => lookAt(unproject(frame, 0.5 - x, 0.5 - y)),

    /** @param {number} factor @param {Point | undefined} pin */
    zoomBy(factor, pin) {
      const wanted = zoom() * factor;
      // On the way in from the islands, the middle of the view is open sea.
      if (zoom() < 0.99 && factor > 1) lookAt(pin ?? middleOf(home), 1);
      else lookAt(pin && holds(frame, pin) ? pin : middleOf(frame), wanted);
    },

    /** @param {Point} point */
    reveal: (point) => holds(frame, point) || lookAt(point),

    /** @param {Bounds} extent */
    show([south, west, north, east]) {
      const fits = Math.min(home.height / (north - south), home.width / (east - west));
      /** @type {Point} */
      const centre = [(south + north) / 2, (west + east) / 2];
      if (fits > SPECK) lookAt(centre, Math.min(fits / 3, 9));
      else if (holds(home, centre)) goHome();
      else lookAt(centre, Math.min(fits / 1.5, 1));
    },
  };
}
