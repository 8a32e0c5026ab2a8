// The shape of engine.js. Only the type checker reads this file.

/** @typedef {{ code: string, message: string } & Record<string, unknown>} Failure */
/** @typedef {Record<string, (...values: any[]) => unknown>} Api */

/**
 * @template {Api} Functions
 * @typedef {<Name extends keyof Functions>(name: Name, ...values: Parameters<Functions[Name]>)
 *   => Promise<Awaited<ReturnType<Functions[Name]>>>} Call
 */

/**
 * @template {Api} Functions
 * @typedef {object} Engine
 * @property {Call<Functions>} call
 * @property {() => void} cancel
 * @property {Set<(share: number) => void>} watchers told how far the downloads have come
 */

export {};
