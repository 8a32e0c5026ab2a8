// Written by `npm run dist`.
export default {
  "manifest.json": new URL("../../../packs/world/manifest.json", import.meta.url),
  "gru.int8.safetensors": new URL("../../../packs/world/gru.int8.safetensors", import.meta.url),
  "known.txt": new URL("../../../packs/world/known.txt", import.meta.url),
  "avoid.bloom": new URL("../../../packs/world/avoid.bloom", import.meta.url),
  "blocked.json": new URL("../../../packs/world/blocked.json", import.meta.url),
};
