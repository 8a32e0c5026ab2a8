// Written by `npm run dist`.
declare const files: Record<string, () => ReadableStream<Uint8Array>>;
export default files;
