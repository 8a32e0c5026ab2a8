export type FileSource = string | URL | ArrayBuffer | ArrayBufferView | (() => ReadableStream<Uint8Array>);
/**
 * An address, the bytes, or a function that streams them.
 * @typedef {string | URL | ArrayBuffer | ArrayBufferView | (() => ReadableStream<Uint8Array>)} FileSource
 */
export declare const hasDisk: boolean;
/**
 * @param {FileSource} source
 * @param {number} limit reading stops soon after this many bytes
 * @param {AbortSignal | undefined} signal
 * @param {(bytes: number) => void} [onBytes] told of each piece as it arrives
 * @returns {Promise<Uint8Array>}
 */
export declare function download(source: FileSource, limit: number, signal: AbortSignal | undefined, onBytes?: (bytes: number) => void): Promise<Uint8Array>;
