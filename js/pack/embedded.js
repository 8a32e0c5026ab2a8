// A pack's files inside a module, the only thing that every bundler takes along without a plugin.

/**
 * @param {string} text a file, gzipped and then in base64
 * @returns {() => ReadableStream<Uint8Array>}
 */
export const embedded = (text) => () => {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length).map((_, i) => letters.charCodeAt(i));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
};
