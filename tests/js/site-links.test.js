import assert from "node:assert/strict";
import { test } from "node:test";
import { seededRandom } from "../../js/core/random.js";
import { lettersFields } from "../../site_src/scripts/letters/fields.js";
import { quizFields } from "../../site_src/scripts/quiz/fields.js";
import { inventFields } from "../../site_src/scripts/shared/fields.js";
import { ignoredIn, readLink, writeLink } from "../../site_src/scripts/shared/link.js";

// FUZZ_RUNS=200000 node --test tests/js/site-links.test.js runs more of them.
const RUNS = Number(process.env.FUZZ_RUNS ?? 20_000);
const pack = {
  regions: ["Bayern", "Baden-Württemberg", "a&b=c#d"],
  kinds: [{ name: "place" }, { name: "river" }, { name: "woman", isPerson: true }],
  models: ["gru", "transformer"],
  defaultModel: "gru",
  temperature: 1,
  accent: 1,
};
const invent = inventFields(pack);
const LINKS = [
  [
    invent,
    "#seed=k3&chosen=4&model=transformer&region=Bayern&blend=Baden-W%C3%BCrttemberg&share=30",
  ],
  [
    invent,
    "#seed=%F0%A0%AE%B7&latitude=54.1&longitude=-9.25&accent=-1&temperature=0.35&maxLength=12",
  ],
  [invent, "#startsWith=Bad+&contains=%C3%9F&endsWith=itz&like=Au&minLength=3&ending=ow&check=Ulm"],
  [
    quizFields(pack, pack.regions, ["order-2", "model-gru"]),
    "#round=2027-01-02&region=Bayern&opponent=order-2&beat=7",
  ],
  [invent, "#kind=woman&maxWords=2&ascii=1"],
  [lettersFields(pack), "#text=Ober&kind=river&region=a%26b%3Dc%23d&temperature=2"],
];
const SPLINTERS = [
  "%",
  "%E0%A4",
  "%00",
  "%ED%A0%80",
  "\ud800",
  "&",
  "=",
  "#",
  "+",
  "-",
  ".",
  "e99",
  "0x",
  "NaN",
  "&__proto__=1",
  "&region=constructor",
  "&amp;",
  "\u202e",
  "<b>",
  "9".repeat(400),
];

function mutate(link, random) {
  const upTo = (count) => Math.floor(random() * count);
  const [from, to] = [upTo(link.length + 1), upTo(link.length + 1)].sort((a, b) => a - b);
  const mutations = [
    () => link.slice(0, to),
    () => link.slice(0, from) + link.slice(to),
    () => link.slice(0, to) + link.slice(from),
    () => link.slice(0, from) + SPLINTERS[upTo(SPLINTERS.length)] + link.slice(from),
    () => link.slice(0, from) + String.fromCharCode(upTo(0x300)) + link.slice(from + 1),
    () => link.replaceAll("%", "%25"),
  ];
  return mutations[upTo(mutations.length)]();
}

// Stated apart from the fields' own rules, so that a wrong rule shows.
const within = (least, most) => (value) => value === undefined || (value >= least && value <= most);
const counted = (least, most) => (value) => within(least, most)(value) && !(value % 1);
const among =
  (...choices) =>
  (value) =>
    choices.includes(value);
const isText = (value) =>
  value.isWellFormed() && [...value].length <= 64 && !/[\0\n\u202e\ufffd]/.test(value);
const RULES = {
  chosen: counted(0, 11),
  model: among("gru", "transformer"),
  region: among("", ...pack.regions),
  blend: among("", ...pack.regions),
  share: counted(10, 90),
  latitude: within(-90, 90),
  longitude: within(-180, 180),
  accent: within(-1, 3),
  temperature: within(0.2, 2),
  minLength: counted(1, 9999),
  maxLength: counted(1, 9999),
  maxWords: counted(1, 9999),
  ascii: among("", "1"),
  kind: among("place", "river", "woman"),
  opponent: among("order-2", "model-gru"),
  beat: counted(0, 10),
};

test("a link that is read and written again is the same link", () => {
  for (const [fields, link] of LINKS) {
    const pairs = (hash) => [...new URLSearchParams(hash.slice(1))].sort();
    assert.deepEqual(pairs(writeLink(fields, readLink(fields, link))), pairs(link));
  }
});

test("only Invent takes whole people for a kind", () => {
  const kindIn = (fields) => readLink(fields, "#kind=woman").kind;
  const others = [quizFields(pack, [], []), lettersFields(pack)];
  assert.deepEqual([invent, ...others].map(kindIn), ["woman", "place", "place"]);
});

test("a broken field takes its default and leaves the others alone", () => {
  const state = readLink(
    invent,
    "#region=Atlantis&temperature=1e9&seed=ok&latitude=&accent=0x2&like=%FF",
  );
  assert.deepEqual(state, { ...readLink(invent, ""), seed: "ok" });
  assert.deepEqual(ignoredIn(invent, "#seed=ok&minLength=-3&like=&utm=x"), ["minLength"]);
});

test("a huge link is cut short, not chewed through", () => {
  assert.equal(readLink(invent, `#seed=a${"&x=y".repeat(2e6)}&like=b`).like, "");
});

test(`${RUNS} mutated links each give a valid state, which shares as itself`, () => {
  const random = seededRandom("links");
  for (let run = 0; run < RUNS; run++) {
    const [fields, original] = LINKS[run % LINKS.length];
    let link = original;
    for (let times = 0; times <= run % 4; times++) link = mutate(link, random);
    const state = readLink(fields, link);
    assert.deepEqual(Object.keys(state), Object.keys(fields));
    for (const [key, value] of Object.entries(state))
      assert.ok((RULES[key] ?? isText)(value), `${key} in ${link}`);
    assert.equal(
      JSON.stringify(readLink(fields, writeLink(fields, state))),
      JSON.stringify(state),
      link,
    );
  }
});
