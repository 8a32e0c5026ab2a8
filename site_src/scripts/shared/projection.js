// Between places and positions on a flat map, which run from 0 to 1, left to right and top to
// bottom.

/** @typedef {[south: number, west: number, north: number, east: number]} Bounds */
/** @typedef {[latitude: number, longitude: number]} Point */
/**
 * @typedef {{ top: number, left: number, height: number, width: number, aspect: number }} Frame in
 *   degrees
 */

const MARGIN = 1.06;
const SMALLEST_SPAN = 0.05;

/**
 * A frame around the bounds, neither a sliver nor a ribbon, with true shapes at its middle.
 * @param {Bounds} bounds
 * @returns {Frame}
 */
export function frameAround([south, west, north, east]) {
  const squeeze = Math.max(Math.cos((((south + north) / 2) * Math.PI) / 180), 0.2);
  const across = Math.max((east - west) * squeeze, SMALLEST_SPAN) * MARGIN;
  const down = Math.max(north - south, SMALLEST_SPAN) * MARGIN;
  const aspect = Math.min(Math.max(across / down, 0.7), 1.8);
  const height = Math.max(down, across / aspect);
  const width = (height * aspect) / squeeze;
  return {
    top: (south + north + height) / 2,
    left: (west + east - width) / 2,
    height,
    width,
    aspect,
  };
}

/**
 * A frame of the same shape that has room for the bounds.
 * @param {Frame} frame
 * @param {Bounds} bounds
 * @returns {Frame}
 */
export function widened(frame, [south, west, north, east]) {
  const needed = MARGIN * Math.max((north - south) / frame.height, (east - west) / frame.width);
  const [height, width] = [frame.height, frame.width].map((side) => side * Math.max(needed, 1));
  const [top, left] = [(south + north + height) / 2, (west + east - width) / 2];
  return { top, left, height, width, aspect: frame.aspect };
}

/**
 * A closer view of `whole`, as near to centred on a point as stays inside it.
 * @param {Frame} whole
 * @param {number} zoom
 * @param {Point} centre
 * @returns {Frame}
 */
export function zoomed(whole, zoom, centre) {
  const [x, y] = project(whole, centre).map((at) =>
    Math.min(Math.max(at - 0.5 / zoom, 0), 1 - 1 / zoom),
  );
  const [top, left] = unproject(whole, x, y);
  return {
    top,
    left,
    height: whole.height / zoom,
    width: whole.width / zoom,
    aspect: whole.aspect,
  };
}

/**
 * @param {Frame} frame
 * @param {Point} point
 */
export const project = (frame, [latitude, longitude]) => [
  (longitude - frame.left) / frame.width,
  (frame.top - latitude) / frame.height,
];

/** @param {Frame} frame @param {Point} point */
export const holds = (frame, point) => project(frame, point).every((at) => at >= 0 && at <= 1);

/**
 * @param {Frame} frame
 * @param {number} x
 * @param {number} y
 * @returns {Point}
 */
export const unproject = (frame, x, y) => [
  frame.top - y * frame.height,
  frame.left + x * frame.width,
];
