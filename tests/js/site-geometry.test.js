import assert from "node:assert/strict";
import { test } from "node:test";
import { seededRandom } from "../../js/core/random.js";
import { editDistance } from "../../js/inspect.js";
import { overlap, placeLabels } from "../../site_src/scripts/inside/labels.js";
import { flatten } from "../../site_src/scripts/inside/principal.js";
import { createCamera } from "../../site_src/scripts/invent/camera.js";
import { nearestKey } from "../../site_src/scripts/invent/nearest.js";
import {
  frameAround,
  holds,
  project,
  unproject,
  widened,
  zoomed,
} from "../../site_src/scripts/shared/projection.js";

const close = (a, b) => assert.ok(Math.abs(a - b) < 1e-6, `${a} is not ${b}`);

test("a frame holds its bounds, even a single point, and a tap finds its place again", () => {
  for (const bounds of [
    [47.4, 5.9, 55, 15],
    [-55, -179, 78, 179],
    [10, 20, 10, 20],
    [-56, -75, -17, -68],
  ]) {
    const frame = frameAround(bounds);
    for (const corner of [bounds.slice(0, 2), bounds.slice(2)]) {
      for (const view of [frame, zoomed(frame, 9, corner)]) {
        const position = project(view, corner);
        assert.ok(position.every((at) => at > 0 && at < 1));
        for (const [axis, degrees] of unproject(view, ...position).entries())
          close(degrees, corner[axis]);
      }
    }
  }
});

test("points on a tilted plane keep their distances when flattened", () => {
  const random = seededRandom("plane");
  const flat = Array.from({ length: 20 }, () => [3 * random(), random()]);
  const { points, kept } = flatten(flat.map(([x, y]) => [5 + 0.6 * x, 0.8 * x, y, 7]));
  const apart = (rows, row) => Math.hypot(rows[0][0] - rows[row][0], rows[0][1] - rows[row][1]);
  close(kept, 1);
  for (let row = 1; row < 20; row++) close(apart(points, row), apart(flat, row));
  close(
    flatten([
      [2, 0, 0],
      [-2, 0, 0],
      [0, 2, 0],
      [0, -2, 0],
      [0, 0, 1],
      [0, 0, -1],
    ]).kept,
    16 / 18,
  );
});

test("the shortcut to the nearest name finds one as near as measuring them all does", () => {
  const random = seededRandom("near");
  const word = () =>
    Array.from({ length: 1 + random() * 8 }, () => [..."abcdefg𠮷"][Math.floor(random() * 8)]).join(
      "",
    );
  const keys = Array.from({ length: 200 }, word);
  for (const key of [keys[0], ...Array.from({ length: 100 }, word)]) {
    const distances = keys
      .filter((other) => other !== key)
      .map((other) => editDistance(key, other));
    assert.equal(editDistance(key, keys[nearestKey(keys, key)]), Math.min(...distances));
  }
});

test("the camera opens on the mainland, reaches the islands, and never leaves the map", () => {
  const [lisbon, azores] = [
    [38.7, -9.1],
    [39.4, -31.2],
  ];
  const home = frameAround([37, -9.5, 42.1, -6.2]);
  const whole = widened(home, [32.6, -31.2, 42.1, -6.2]);
  const camera = createCamera({ home, whole });
  const sees = () => [lisbon, azores].map((point) => holds(camera.frame(), point));
  assert.deepEqual(sees(), [true, false]);
  close(camera.frame().height, home.height);
  for (const factor of [1 / 3, 1 / 3]) camera.zoomBy(factor);
  assert.deepEqual(sees(), [true, true]);
  camera.zoomBy(3);
  assert.deepEqual(sees(), [true, false]);
  camera.reveal(azores);
  assert.deepEqual(sees(), [false, true]);
  camera.pan(100, 100);
  close(camera.frame().left, whole.left);
  close(camera.frame().top, whole.top);
});

test("labels crowded on one spot all find room in the picture", () => {
  const random = seededRandom("labels");
  const labels = Array.from({ length: 20 }, () => ({
    x: 30 + 20 * random(),
    y: 200 + 20 * random(),
    width: 30 + 80 * random(),
    height: 16,
  }));
  const boxes = placeLabels(labels, 320, 400);
  for (const box of boxes) {
    assert.ok(box.x >= box.width / 2 && box.x + box.width / 2 <= 320);
    assert.equal(boxes.filter((other) => overlap(box, other)).length, 1);
  }
});
