// Deals quiz rounds with the site's own code, and prints each as a line of JSON, for bench/quiz.py.
// Usage: node bench/quiz.js PACK_FOLDER ROUNDS [OPPONENT]

import { dealRound } from "../site_src/scripts/quiz/round.js";
import { packAt } from "../site_src/scripts/shared/worker/packs.js";
import { opponentAt } from "../site_src/scripts/shared/worker/predictors.js";
import { realNamesAt } from "../site_src/scripts/shared/worker/real-names.js";

const [folder, rounds, opponent] = process.argv.slice(2);
const { manifest } = await packAt(folder);
const predictor = await opponentAt(folder, opponent ?? `model-${manifest.default_model}`, "");
const realNames = await realNamesAt(folder);

for (let round = 0; round < Number(rounds); round++) {
  const before = process.cpuUsage();
  const cards = dealRound(realNames, predictor, `bench-${round}`);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ cards, milliseconds: (user + system) / 1000 }));
}
