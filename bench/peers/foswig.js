import Foswig from "foswig";

const ORDER = 4; // at its README's 3, it is the chain of markov.js over again

/** @type {import("./run.js").Start} */
export async function start({ names, minLength, maxLength }, random) {
  const chain = new Foswig(ORDER, names);
  const options = { minLength, maxLength, allowDuplicates: false, maxAttempts: 0, random };
  return () => chain.generate(options);
}
