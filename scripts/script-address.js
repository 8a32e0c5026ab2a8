// Stands in for import.meta.url in the classic script: js/dist lies as deep as js/pack.
const script = /** @type {HTMLScriptElement | undefined} */ (globalThis.document?.currentScript);
export const scriptAddress = script?.src;
