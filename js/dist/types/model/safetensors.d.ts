export type TensorEntry = {
    dtype: string;
    shape: number[];
    data_offsets: [number, number];
};
export type Header = Record<string, TensorEntry> & {
    __metadata__: Record<string, string>;
};
/**
 * Checks that the tensors fill the file exactly.
 * @param {Uint8Array} bytes
 * @param {string} file its name, for messages
 */
export declare function readSafetensors(bytes: Uint8Array, file: string): {
    header: Header;
    data: Uint8Array<ArrayBufferLike>;
};
