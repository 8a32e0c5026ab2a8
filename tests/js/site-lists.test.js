import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { seededRandom } from "../../js/core/random.js";
import { STARS } from "../../site_src/scripts/list/example.js";
import { parseList } from "../../site_src/scripts/list/parse.js";
import { toAzgaar, toCsv } from "../../site_src/scripts/shared/exports.js";

const NAMES = ["Bad Tölz", "Łódź", "𠮷田", "Москва", "St. Ives", "L'Aquila", ...STARS.slice(0, 24)];
const lines = (row) => NAMES.map(row).join("\n");
const inRows = (size, separator) =>
  NAMES.map((name, index) => name + ((index + 1) % size ? separator : "\n")).join("");

const WAYS_TO_PASTE = {
  lines: NAMES.join("\n"),
  "Windows lines, blanks and stray spaces": `\ufeff\r\n${NAMES.join(" \r\n \r\n\u00a0")}\r\n`,
  "decomposed accents": NAMES.join("\n").normalize("NFD"),
  "one line of commas": NAMES.join(","),
  "commas and spaces, wrapped": `${inRows(7, ", ").replaceAll("\n", ",\n")}`,
  "lines of three": inRows(3, ", "),
  "a comma after each line": NAMES.join(",\n"),
  semicolons: NAMES.join("; "),
  "ideographic commas": NAMES.join("、"),
  "a spreadsheet row": NAMES.join("\t"),
  "a spreadsheet column with its heading": `Name\n${NAMES.join("\n")}\n`,
  "spreadsheet columns": lines(
    (name, index) => `${index}\t${name}\t${index % 2 ? "North" : "South"}`,
  ),
  "an empty first column": lines((name) => `\t${name}\t12`),
  "CSV with a heading": `note,name\n${lines((name, index) => `"note, ${index}","${name}"`)}`,
  "CSV without one": lines((name, index) => `${name},F,${index}`),
  bullets: lines((name) => `• ${name}`),
  numbers: lines((name, index) => `${index + 1}. ${name}`),
  JSON: JSON.stringify(NAMES),
  "indented JSON": JSON.stringify(NAMES, null, 2),
  "an Azgaar name base": `Elven|5|12|lm|0.1|${NAMES.join(",")}\r\n`,
  "our own CSV": toCsv(NAMES.map((name) => ({ name }))),
  "our own name base": toAzgaar("Mine", NAMES),
};

for (const [way, pasted] of Object.entries(WAYS_TO_PASTE)) {
  test(`reads ${way}`, () => assert.deepEqual(parseList(pasted).names, NAMES));
}

// The Python reader is held to the same cases.
const SHARED = JSON.parse(readFileSync(new URL("../support/pasted_lists.json", import.meta.url)));
for (const { case: way, text, names } of SHARED) {
  test(`reads ${way}`, () => assert.deepEqual(parseList(text).names, names));
}

test("headings, and what was taken off the names, are reported", () => {
  const { trimmed, dropped } = parseList("Stadt;Land\n1.Ulm;BW\n2.Aalen;BW\n3.Hof;BY\nAue;SN");
  assert.deepEqual(trimmed, { count: 3, from: "1.Ulm", to: "Ulm" });
  assert.deepEqual(dropped, { heading: [{ text: "Stadt", line: 1 }] });
  assert.equal(parseList(WAYS_TO_PASTE.lines).trimmed, undefined);
});

test("one comma among many lines belongs to its name", () => {
  assert.equal(
    parseList([...NAMES, "Washington, D.C."].join("\n")).names.at(-1),
    "Washington, D.C.",
  );
});

test("another column, or another name base, can be chosen", () => {
  assert.deepEqual(parseList(WAYS_TO_PASTE["spreadsheet columns"], 2).names, ["South", "North"]);
  const second = parseList("A|1|2||0|Ab,Ac\nB|1|2||0|Bb,Bc", 1);
  assert.deepEqual([second.title, second.names], ["B", ["Bb", "Bc"]]);
});

test("whatever is left out is reported with its line", () => {
  const { names, dropped } = parseList(`name\nUlm\n\n1234\nUlm\n${"x".repeat(65)}\nM\ufffdnchen`);
  const linesOf = Object.entries(dropped).map(([reason, cells]) => [
    reason,
    cells.map(({ line }) => line),
  ]);
  assert.deepEqual(names, ["Ulm"]);
  assert.deepEqual(Object.fromEntries(linesOf), {
    heading: [1],
    no_letters: [4],
    repeat: [5],
    too_long: [6],
    garbled: [7],
  });
});

test("any text at all gives names that a model can learn from", () => {
  const random = seededRandom("paste");
  const pieces = [...'ab É,;\t\n\r"|1[].-*:()', "\ud800", "\0", "𠮷", "|1|2||0|"];
  let checked = 0;
  for (let run = 0; run < 5000; run++) {
    const pasted = Array.from(
      { length: run % 90 },
      () => pieces[Math.floor(random() * pieces.length)],
    ).join("");
    for (const name of parseList(pasted).names) {
      assert.ok(name === name.trim() && name.isWellFormed() && [...name].length <= 64, pasted);
      assert.match(name, /^\P{Cc}*\p{L}\P{Cc}*$/u);
      checked++;
    }
  }
  assert.ok(checked > 5000);
});

test("a spreadsheet takes every exported cell as text", () => {
  const rows = ["=1+1", "@SUM(A1)", " -2", "+x", 'Say "Ah", Ö'].map((name) => ({ name }));
  assert.equal(
    toCsv(rows),
    `\ufeffname\r\n"'=1+1"\r\n"'@SUM(A1)"\r\n"' -2"\r\n"'+x"\r\n"Say ""Ah"", Ö"\r\n`,
  );
});

test("a name base has Azgaar's six fields, whatever the names hold", () => {
  assert.equal(
    toAzgaar("My|base", ["Anna", "Bad Tölz", "Otto|Emm,a", "𠮷田"]),
    "My base|2|10|mnt|0.5|Anna,Bad Tölz,Otto Emm a,𠮷田",
  );
});
