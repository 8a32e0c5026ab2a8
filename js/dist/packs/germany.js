// Written by `npm run dist`.
export default {
  "manifest.json": new URL("../../../packs/germany/manifest.json", import.meta.url),
  "gru.int8.safetensors": new URL("../../../packs/germany/gru.int8.safetensors", import.meta.url),
  "known.txt": new URL("../../../packs/germany/known.txt", import.meta.url),
  "avoid.bloom": new URL("../../../packs/germany/avoid.bloom", import.meta.url),
  "blocked.json": new URL("../../../packs/germany/blocked.json", import.meta.url),
};
