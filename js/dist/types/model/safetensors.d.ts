export type TensorEntry = {
    dtype: string;
    shape: number[];
    data_offsets: [number, number];
};
export type Header = Record<string, TensorEntry> & {
    __metadata__: Record<string, string>;
};
/**
 * @typedef {{ dtype: string, shape: number[], data_offsets: [number, number] }} TensorEntry
 * @typedef {Record<string, TensorEntry> & { __metadata__: Record<string, string> }} Header
 */
/**
 * Checks that the tensors fill the file exactly. What each holds is for its reader to check.
 * @param {Uint8Array} bytes
 */
export declare function readSafetensors(bytes: Uint8Array): {
    header: Header;
    data: Uint8Array<ArrayBufferLike>;
};
