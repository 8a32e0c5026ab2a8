// Stands in for import.meta.url in the classic script, which lies one folder below js/.
const script = /** @type {HTMLScriptElement | undefined} */ (globalThis.document?.currentScript);
export const libraryFolder = script?.src.replace(/dist\/[^/]*$/, "");
