// `city` is a real town, or is put together from people's names and a few endings. No option
// refuses the real ones.

import { de, Faker } from "@faker-js/faker";

/** @type {import("./run.js").Start} */
export async function start(_, random) {
  // Without the English data that it would fall back on, the download is smaller.
  const faker = new Faker({ locale: de, randomizer: { next: random, seed() {} } });
  return () => faker.location.city();
}
