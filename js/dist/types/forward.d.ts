import type { NetworkState, Weights } from "./network.js";
/**
 * eˣ = (e^(x/1024))¹⁰²⁴, and so near zero a few terms of the Taylor series are enough.
 * @param {number} x
 */
export declare function exp(x: number): number;
/**
 * Turns the first `count` scores into chances that sum to one.
 * @param {number[]} out
 * @param {ArrayLike<number>} scores
 */
export declare function softmax(out: number[], scores: ArrayLike<number>, count?: number): void;
/**
 * out += x
 * @param {number[]} out
 * @param {number[]} x
 */
export declare function add(out: number[], x: number[]): void;
/**
 * out = matrix · x. Nearly all the time is spent here, so it takes four rows and two columns at
 * once: each `x` is fetched once for four sums, and the sums need not wait for each other.
 * @param {number[]} out [rows]
 * @param {number[][]} matrix [rows][columns]
 * @param {number[]} x [columns]
 */
export declare function matvec(out: number[], matrix: number[][], x: number[]): void;
/** @type {Forward} */
export declare function rnn(weights: {
    output: number[][];
    outputBias: number[];
    start: number[];
    hidden: number[][];
    hiddenBias: number[];
    positions: number[][];
    blocks: {
        attentionMix: number[][];
        query: number[][];
        key: number[][];
        value: number[][];
        merge: number[][];
        mlpMix: number[][];
        gate: number[][];
        up: number[][];
        down: number[][];
    }[];
}, { fromHidden }: {
    fromHidden: number[];
    reset: number[];
    update: number[];
    candidate: number[];
    x: number[];
    query: number[];
    attended: number[];
    change: number[];
    gate: number[];
    wide: number[];
    attention: number[][][];
}, { hidden, previous }: NetworkState, input: number[]): void;
/** @type {Forward} A GRU's gates choose what to read from its memory, and how much to keep. */
export declare function gru(weights: {
    output: number[][];
    outputBias: number[];
    start: number[];
    hidden: number[][];
    hiddenBias: number[];
    positions: number[][];
    blocks: {
        attentionMix: number[][];
        query: number[][];
        key: number[][];
        value: number[][];
        merge: number[][];
        mlpMix: number[][];
        gate: number[][];
        up: number[][];
        down: number[][];
    }[];
}, { fromHidden, reset, update, candidate }: {
    fromHidden: number[];
    reset: number[];
    update: number[];
    candidate: number[];
    x: number[];
    query: number[];
    attended: number[];
    change: number[];
    gate: number[];
    wide: number[];
    attention: number[][][];
}, state: NetworkState, input: number[]): void;
/** @type {Forward} Here `input` is the letter's vector plus the condition. */
export declare function transformer({ positions, blocks }: {
    output: number[][];
    outputBias: number[];
    start: number[];
    hidden: number[][];
    hiddenBias: number[];
    positions: number[][];
    blocks: {
        attentionMix: number[][];
        query: number[][];
        key: number[][];
        value: number[][];
        merge: number[][];
        mlpMix: number[][];
        gate: number[][];
        up: number[][];
        down: number[][];
    }[];
}, run: {
    fromHidden: number[];
    reset: number[];
    update: number[];
    candidate: number[];
    x: number[];
    query: number[];
    attended: number[];
    change: number[];
    gate: number[];
    wide: number[];
    attention: number[][][];
}, state: NetworkState, input: number[]): void;
/**
 * @param {Weights} weights
 * @param {NetworkState} state
 */
export declare function predict(weights: Weights, state: NetworkState): void;
