import { load } from "../../js/index.js";

/** @type {import("./run.js").Start} */
export async function start({ pack }, random) {
  const towns = await load(pack);
  return () => towns.name({ random });
}
