// Written by `npm run dist`.
export default {
  "manifest.json": new URL("../../../packs/turkish/manifest.json", import.meta.url),
  "gru.int8.safetensors": new URL("../../../packs/turkish/gru.int8.safetensors", import.meta.url),
  "known.txt": new URL("../../../packs/turkish/known.txt", import.meta.url),
  "blocked.json": new URL("../../../packs/turkish/blocked.json", import.meta.url),
};
