// A region, a blend, a point on the map and "anywhere" are all a weighted mean of the rows of one
// table. The twin of train/models/conditions.py.

import { zeros } from "../core/arithmetic.js";
import { sin, sum } from "../core/math.js";

/** @import { Place } from "./model.js" */
/** @import { FileConfig } from "./weights.js" */

/**
 * @param {FileConfig} config
 * @param {number[][]} table a row for anywhere, then one for each region, then for each anchor
 * @returns {(place: Place) => number[]} gives the condition vector
 */
export function createConditions(config, table) {
  const anchors = config.anchors.map(onSphere);

  return ({ regions, at }) => {
    if (!at && !regions.length) return table[0];
    const blend = [...regions];
    if (at) {
      const point = onSphere(at);
      const nearness = anchors.map((anchor) => {
        const chordSquared = sum(anchor.map((x, axis) => (x - point[axis]) * (x - point[axis])));
        const farness = 1 + chordSquared / (config.spread * config.spread);
        return 1 / (farness * farness * farness * farness);
      });
      const total = sum(nearness);
      for (const [i, near] of nearness.entries())
        blend.push([config.regions.length + i, near / total]);
    }
    const share = at && regions.length ? 1 / 2 : 1;
    const vector = zeros(config.embedding);
    for (const [row, weight] of blend) {
      for (let i = 0; i < vector.length; i++) vector[i] += share * weight * table[1 + row][i];
    }
    return vector;
  };
}

/**
 * Latitude and longitude as a unit vector, which has no seam at the date line.
 * @param {readonly number[]} point
 */
function onSphere([latitude, longitude]) {
  /** @param {number} degrees */
  const sine = (degrees) => sin((degrees * Math.PI) / 180);
  const ring = sine(90 - latitude);
  return [ring * sine(90 - longitude), ring * sine(longitude), sine(latitude)];
}
