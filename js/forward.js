// The forward pass of an RNN, a GRU and a transformer: one letter goes in, and a score (a logit)
// for each possible next letter comes out. `step`, at the bottom, is the whole of it.

import { add, dot, matvec, sigmoid, softmax, tanh, zeros } from "./core/arithmetic.js";

/** @import { Matrix, Vector } from "./core/arithmetic.js" */

/**
 * @typedef {object} Config
 * @property {"rnn" | "gru" | "transformer"} architecture
 * @property {string[]} alphabet A letters. The first, "", starts and ends a name.
 * @property {number} embedding E, the length of a letter's vector
 * @property {number} width W, the length of the vector that sums up a name; in a transformer, E
 * @property {number} layers L; from here on, 0 unless it is a transformer
 * @property {number} heads H
 * @property {number} attention Q, the length of a query, key or value, over all heads
 * @property {number} mlp M
 *
 * @typedef {object} Weights a matrix is [outputs][inputs]
 * @property {Matrix} letters [A][E]
 * @property {Linear} input recurrent: U, [G·W][E], where G is 3 in a GRU and 1 in an RNN
 * @property {Linear} hidden recurrent: V, [G·W][W]
 * @property {Matrix} positions transformer: [positions][W]
 * @property {Block[]} blocks transformer: [L]
 * @property {Linear} output [A][W]
 *
 * @typedef {{ weight: Matrix, bias: Vector }} Linear
 * @typedef {object} Block
 * @property {Matrix[]} mixes [2][steps back][W], one before attention and one before the MLP
 * @property {{ query: Matrix, key: Matrix, value: Matrix, merge: Matrix }} attention [Q][W]; merge [W][Q]
 * @property {{ gate: Matrix, up: Matrix, down: Matrix }} mlp [M][W]; down [W][M]
 *
 * @typedef {object} State What is known after a letter. It never changes, so names can share it.
 * @property {State | undefined} previous none at the start of a name
 * @property {number} position
 * @property {Vector} hidden recurrent: [W], the whole name so far
 * @property {{ key: Vector, value: Vector, normed: Matrix }[]} cache transformer: [L]; [Q], [Q], [2][W]
 * @property {Vector} logits [A]
 *
 * @typedef {ReturnType<typeof createWork>} Work
 * @typedef {{ config: Config, weights: Weights, work: Work }} Network
 * @typedef {(network: Network, state: State, letter: Vector, condition: Vector) => Vector} Reader
 */

/** @type {(count: number, length: number) => Matrix} */
const rows = (count, length) => [...Array(count)].map(() => zeros(length));

/** @type {(config: Config, previous: State | undefined) => State} */
function createState({ alphabet, width: W, layers: L, attention: Q }, previous) {
  const cache = rows(L, Q).map((key) => ({ key, value: zeros(Q), normed: [zeros(W), zeros(W)] }));
  const position = previous ? previous.position + 1 : 0;
  return { previous, position, hidden: zeros(L ? 0 : W), cache, logits: zeros(alphabet.length) };
}

/** @param {Config} config Room for one step's workings, used again by the next. */
export function createWork({ architecture, width: W, layers: L, heads: H, attention: Q, mlp: M }) {
  const [fromInput, fromHidden] = rows(2, architecture === "gru" ? 3 * W : W);
  const [reset, update, candidate, residual, mixed, change] = rows(6, W);
  const [query, attended, gate, up] = [...rows(2, Q), ...rows(2, M)];
  const shares = rows(L, 0).map(() => rows(H, 0)); // [L][H][position]
  const recurrent = { fromInput, fromHidden, reset, update, candidate, kept: new WeakMap() };
  return { ...recurrent, residual, mixed, change, query, shares, attended, gate, up };
}

/** @type {(out: Vector, layer: Linear, x: Vector) => Vector} out = weight · x + bias */
const linear = (out, { weight, bias }, x) => add(out, matvec(out, weight, x), bias);

/**
 * x = the letter's vector + the condition. The condition says where the name is from: a region, a
 * blend of regions and a point on the map are only different vectors.
 * @type {(x: Vector, letter: Vector, condition: Vector) => Vector}
 */
const embed = (x, letter, condition) => add(x, letter, condition);

// ---- A recurrent network squeezes the name so far into one vector, h.

/**
 * Ux + b, for x = letter + condition. That is U·letter + (U·condition + b), and neither half
 * depends on earlier letters, so each is worked out once and kept.
 * @type {(weights: Weights, work: Work, letter: Vector, condition: Vector) => Vector} [G·W]
 */
function project({ input }, { fromInput, kept }, letter, condition) {
  const size = fromInput.length;
  if (!kept.has(letter)) kept.set(letter, matvec(zeros(size), input.weight, letter));
  if (!kept.has(condition)) kept.set(condition, linear(zeros(size), input, condition));
  return embed(fromInput, kept.get(letter), kept.get(condition));
}

/** @type {Reader} h' = tanh(Ux + b + Vh + c) */
function rnn({ weights, work }, { previous, hidden }, letter, condition) {
  const fromInput = project(weights, work, letter, condition);
  const fromHidden = linear(work.fromHidden, weights.hidden, previous?.hidden ?? hidden);
  for (let i = 0; i < hidden.length; i++) hidden[i] = tanh(fromInput[i] + fromHidden[i]);
  return hidden;
}

/**
 * Gates choose what to read from h, and how much of it to keep. U and V stack three matrices each.
 *
 *   reset     = σ(U₁x + b₁ + V₁h + c₁)
 *   update    = σ(U₂x + b₂ + V₂h + c₂)
 *   candidate = tanh(U₃x + b₃ + reset · (V₃h + c₃))
 *   h'        = (1 − update) · candidate + update · h
 * @type {Reader}
 */
function gru({ weights, work }, { previous, hidden }, letter, condition) {
  const { reset, update, candidate } = work;
  const h = previous?.hidden ?? hidden; // a new state's is all zeros
  const fromInput = project(weights, work, letter, condition); // [3W]
  const fromHidden = linear(work.fromHidden, weights.hidden, h); // [3W]
  const W = h.length;
  for (let i = 0; i < W; i++) reset[i] = sigmoid(fromInput[i] + fromHidden[i]);
  for (let i = 0; i < W; i++) update[i] = sigmoid(fromInput[W + i] + fromHidden[W + i]);
  for (let i = 0; i < W; i++) {
    candidate[i] = tanh(fromInput[2 * W + i] + reset[i] * fromHidden[2 * W + i]);
    hidden[i] = (1 - update[i]) * candidate[i] + update[i] * h[i];
  }
  return hidden;
}

// ---- A transformer looks back at every earlier letter instead. Each state keeps its own keys and
// values, and points to the one before: that chain is the KV cache, and it can branch.

/** @type {(out: Vector, x: Vector) => Vector} Scales x so that its mean square is one. */
function norm(out, x) {
  const scale = 1 / Math.sqrt(dot(x, x) / x.length + 1e-5);
  for (let i = 0; i < x.length; i++) out[i] = x[i] * scale;
  return out;
}

/**
 * What one half of a block reads: a learned blend of the residual stream at the last few letters.
 * @type {(network: Network, state: State, layer: number, half: 0 | 1) => Vector} [W]
 */
function mix({ weights, work: { residual, mixed } }, state, layer, half) {
  const blend = weights.blocks[layer].mixes[half];
  norm(state.cache[layer].normed[half], residual);
  mixed.fill(0);
  for (let /** @type {State=} */ past = state, k = 0; past && blend[k]; past = past.previous, k++) {
    const normed = past.cache[layer].normed[half]; // k letters back
    for (let i = 0; i < mixed.length; i++) mixed[i] += blend[k][i] * normed[i];
  }
  return mixed;
}

/**
 * Each head compares its query with every key so far, and averages the values by how they match.
 * @type {(network: Network, state: State, layer: number, x: Vector) => Vector} [W]
 */
function attention({ config, weights, work }, state, layer, x) {
  const { query, key, value, merge } = weights.blocks[layer].attention;
  const size = config.attention / config.heads;
  matvec(work.query, query, x); // [Q]
  matvec(state.cache[layer].key, key, x);
  matvec(state.cache[layer].value, value, x);
  const attended = work.attended.fill(0);
  for (let head = 0, from = 0, to = size; head < config.heads; head++, from = to, to += size) {
    const shares = work.shares[layer][head]; // [position]
    for (let /** @type {State=} */ past = state; past; past = past.previous) {
      shares[past.position] = dot(work.query, past.cache[layer].key, from, to) / Math.sqrt(size);
    }
    softmax(shares, shares, state.position + 1);
    for (let /** @type {State=} */ past = state; past; past = past.previous) {
      const seen = past.cache[layer].value;
      for (let i = from; i < to; i++) attended[i] += shares[past.position] * seen[i];
    }
  }
  return matvec(work.change, merge, attended);
}

/** @type {(network: Network, layer: number, x: Vector) => Vector} down · (relu(gate·x) × up·x) */
function mlp({ weights, work }, layer, x) {
  const { gate, up, down } = weights.blocks[layer].mlp;
  matvec(work.gate, gate, x); // [M]
  matvec(work.up, up, x);
  for (let i = 0; i < work.up.length; i++) work.up[i] *= Math.max(work.gate[i], 0);
  return matvec(work.change, down, work.up); // [W]
}

/** @type {(network: Network, state: State, layer: number) => void} Each half adds to the stream. */
function block(network, state, layer) {
  const { residual } = network.work;
  add(residual, residual, attention(network, state, layer, mix(network, state, layer, 0)));
  add(residual, residual, mlp(network, layer, mix(network, state, layer, 1)));
}

/** @type {Reader} */
function transformer(network, state, letter, condition) {
  const { positions } = network.weights;
  const residual = embed(network.work.residual, letter, condition); // [W]
  add(residual, residual, positions[Math.min(state.position, positions.length - 1)]);
  for (let layer = 0; layer < network.config.layers; layer++) block(network, state, layer);
  return norm(residual, residual);
}

// ---- All three begin and end alike.

/**
 * Reads one more letter. A name begins with letter 0 and no previous state.
 * @type {(network: Network, previous: State | undefined, letter: number, condition: Vector) => State}
 */
export function step(network, previous, letter, condition) {
  const state = createState(network.config, previous);
  const read = { rnn, gru, transformer }[network.config.architecture];
  const summary = read(network, state, network.weights.letters[letter], condition); // [E] → [W]
  linear(state.logits, network.weights.output, summary); // [W] → [A]
  return state;
}
