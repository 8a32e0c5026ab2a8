import type { FileSource } from "./download.js";
export type Manifest = import("../generate/generator.js").About & {
    name: string;
    title: Record<string, string>;
    kind: string;
    default_model: string;
    models: Record<string, {
        architecture: string;
        weights: number;
        writer?: string | null;
        proofreading?: import("../proofread/proofreader.js").Proofreading | null;
    }>;
    counting: {
        order: number;
    };
    licence: string | null;
    sources: {
        name: string;
        url: string;
        licence: string;
        used_for: string;
    }[];
    files: Record<string, {
        bytes: number;
        crc32: number;
    }>;
};
export type Transfer = {
    signal?: AbortSignal;
    onProgress?: (loadedBytes: number, totalBytes: number) => void;
};
export type Pack = {
    manifest: Manifest;
    /**
     *   fetches files side by side, checks them against the manifest, and keeps them
     */
    read: (names: string[], transfer?: Transfer) => Promise<Record<string, Uint8Array>>;
};
export type PackSource = string | URL | Record<string, FileSource> | Pack;
/**
 * @param {PackSource} source
 * @param {Transfer} [transfer]
 * @returns {Promise<Pack>}
 */
export declare function openPack(source: PackSource, { signal }?: Transfer): Promise<Pack>;
