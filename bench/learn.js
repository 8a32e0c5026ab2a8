// The JavaScript half of bench/learn.py: reads a job from stdin, and prints what `learn` makes of it.

import { readFileSync } from "node:fs";
import { learn } from "../js/learn/learn.js";

/** @type {{ base: string, names: string[], heldOut: string[] }} */
const { base, names, heldOut } = JSON.parse(readFileSync(0, "utf8"));

const model = await learn(names, { base });

const alphabet = new Set(model.next().map(({ letter }) => letter));
const scored = heldOut.filter((name) => [...name].every((letter) => alphabet.has(letter)));
const letters = scored.flatMap((name) => model.score(name).letters);
const nats = letters.reduce((total, { probability }) => total - Math.log(probability), 0);
console.log(JSON.stringify({ scored, loss: nats / letters.length }));
