// The forward pass of the three networks: one letter goes in, and a score (a logit) for each
// possible next letter comes out. Nothing here allocates; network.js hands in every array.
//
// Shapes: W is the width of the network, A the size of the alphabet.

/** @import { Forward, NetworkState, Run, Weights } from "./network.js" */

// ---- Arithmetic. Only + − × ÷ and √, which give the same bits in every JavaScript engine.

/** @param {number} x */
const toTheFourth = (x) => x * x * (x * x);

/**
 * eˣ = (e^(x/1024))¹⁰²⁴, and so near zero a few terms of the Taylor series are enough.
 * @param {number} x
 */
export function exp(x) {
  const y = x < -1024 ? -1 : x / 1024;
  const root = 1 + y * (1 + y * (1 / 2 + y * (1 / 6 + y * (1 / 24))));
  return toTheFourth(toTheFourth(toTheFourth(toTheFourth(toTheFourth(root)))));
}

/** @param {number} x */
const sigmoid = (x) => 1 / (1 + exp(-x));

/** @param {number} x */
const tanh = (x) => 2 * sigmoid(2 * x) - 1;

/**
 * Turns the first `count` scores into chances that sum to one.
 * @param {number[]} out
 * @param {ArrayLike<number>} scores
 */
export function softmax(out, scores, count = scores.length) {
  let highest = -Infinity;
  let total = 0;
  for (let i = 0; i < count; i++) if (scores[i] > highest) highest = scores[i];
  for (let i = 0; i < count; i++) total += out[i] = exp(scores[i] - highest);
  for (let i = 0; i < count; i++) out[i] /= total;
}

/**
 * out += x
 * @param {number[]} out
 * @param {number[]} x
 */
export function add(out, x) {
  for (let i = 0; i < out.length; i++) out[i] += x[i];
}

/**
 * The dot product of `a` and `b`, or of a stretch of them.
 * @param {number[]} a
 * @param {number[]} b
 */
function dot(a, b, from = 0, to = a.length) {
  let sum = 0;
  for (let i = from; i < to; i++) sum += a[i] * b[i];
  return sum;
}

/**
 * out = matrix · x. Nearly all the time is spent here, so it takes four rows and two columns at
 * once: each `x` is fetched once for four sums, and the sums need not wait for each other.
 * @param {number[]} out [rows]
 * @param {number[][]} matrix [rows][columns]
 * @param {number[]} x [columns]
 */
export function matvec(out, matrix, x) {
  let row = 0;
  for (; row + 4 <= matrix.length && x.length % 2 === 0; row += 4) {
    const a = matrix[row];
    const b = matrix[row + 1];
    const c = matrix[row + 2];
    const d = matrix[row + 3];
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (let i = 0; i < x.length; i += 2) {
      sumA += a[i] * x[i] + a[i + 1] * x[i + 1];
      sumB += b[i] * x[i] + b[i + 1] * x[i + 1];
      sumC += c[i] * x[i] + c[i + 1] * x[i + 1];
      sumD += d[i] * x[i] + d[i + 1] * x[i + 1];
    }
    out[row] = sumA;
    out[row + 1] = sumB;
    out[row + 2] = sumC;
    out[row + 3] = sumD;
  }
  for (; row < matrix.length; row++) out[row] = dot(matrix[row], x); // whatever did not fit
}

/**
 * Scales `x` so that its mean square is one.
 * @param {number[]} out
 * @param {number[]} x
 */
function norm(out, x) {
  const scale = 1 / Math.sqrt(dot(x, x) / x.length + 1e-5);
  for (let i = 0; i < x.length; i++) out[i] = x[i] * scale;
}

// ---- Recurrent networks squeeze the whole name so far into one vector, `hidden`.
// `input` is the letter and the condition, already multiplied by the input weights.

/** @type {Forward} */
export function rnn(weights, { fromHidden }, { hidden, previous }, input) {
  matvec(fromHidden, weights.hidden, previous?.hidden ?? weights.start); // [W]
  add(fromHidden, weights.hiddenBias);
  for (let i = 0; i < hidden.length; i++) hidden[i] = tanh(input[i] + fromHidden[i]);
}

/** @type {Forward} A GRU's gates choose what to read from its memory, and how much to keep. */
export function gru(weights, { fromHidden, reset, update, candidate }, state, input) {
  const before = state.previous?.hidden ?? weights.start;
  const W = before.length;
  matvec(fromHidden, weights.hidden, before); // [3W]: reset, update, candidate
  add(fromHidden, weights.hiddenBias);
  for (let i = 0; i < W; i++) reset[i] = sigmoid(input[i] + fromHidden[i]);
  for (let i = 0; i < W; i++) update[i] = sigmoid(input[W + i] + fromHidden[W + i]);
  for (let i = 0; i < W; i++) {
    candidate[i] = tanh(input[2 * W + i] + reset[i] * fromHidden[2 * W + i]);
    state.hidden[i] = (1 - update[i]) * candidate[i] + update[i] * before[i];
  }
}

// ---- A transformer looks back at every earlier letter instead. Each state keeps its own keys
// and values and points to the one before: that chain is the KV cache, and it can branch.

/**
 * A learned blend of what this sublayer was given at the last few steps.
 * @param {number[]} out [W]
 * @param {number[][]} weights [steps back][W]
 * @param {NetworkState} state its `hidden` is this step's input
 * @param {number} sublayer
 */
function mix(out, weights, state, sublayer) {
  norm(state.inputs[sublayer], state.hidden);
  out.fill(0);
  for (let back = 0, past = state; past && back < weights.length; back++, past = past.previous) {
    for (let i = 0; i < out.length; i++) out[i] += weights[back][i] * past.inputs[sublayer][i];
  }
}

/**
 * Each head compares its query with every key so far, and averages the values by how they match.
 * @param {Run} run
 * @param {NetworkState} state
 * @param {number} layer
 */
function attend({ attended: out, query, attention }, state, layer) {
  const size = out.length / attention[layer].length;
  out.fill(0);
  for (let head = 0, from = 0; from < out.length; head++, from += size) {
    const shares = attention[layer][head]; // [position]
    for (let past = state; past; past = past.previous) {
      shares[past.position] = dot(query, past.keys[layer], from, from + size) / Math.sqrt(size);
    }
    softmax(shares, shares, state.position + 1);
    for (let past = state; past; past = past.previous) {
      const value = past.values[layer];
      for (let i = from; i < from + size; i++) out[i] += shares[past.position] * value[i];
    }
  }
}

/** @type {Forward} Here `input` is the letter's vector plus the condition. */
export function transformer({ positions, blocks }, run, state, input) {
  const { x, change, gate, wide } = run;
  const position = positions[Math.min(state.position, positions.length - 1)];
  for (let i = 0; i < x.length; i++) state.hidden[i] = input[i] + position[i];
  for (let layer = 0; layer < blocks.length; layer++) {
    mix(x, blocks[layer].attentionMix, state, 2 * layer);
    matvec(run.query, blocks[layer].query, x);
    matvec(state.keys[layer], blocks[layer].key, x);
    matvec(state.values[layer], blocks[layer].value, x);
    attend(run, state, layer);
    matvec(change, blocks[layer].merge, run.attended);
    add(state.hidden, change);

    mix(x, blocks[layer].mlpMix, state, 2 * layer + 1);
    matvec(gate, blocks[layer].gate, x); // [mlp]
    matvec(wide, blocks[layer].up, x);
    for (let i = 0; i < wide.length; i++) wide[i] *= Math.max(gate[i], 0);
    matvec(change, blocks[layer].down, wide); // [W]
    add(state.hidden, change);
  }
  norm(state.hidden, state.hidden);
}

// ---- All three end alike: `hidden` [W] becomes one logit for each letter [A].

/**
 * @param {Weights} weights
 * @param {NetworkState} state
 */
export function predict(weights, state) {
  matvec(state.logits, weights.output, state.hidden);
  add(state.logits, weights.outputBias);
}
