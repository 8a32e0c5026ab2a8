import { find } from "../shared/dom.js";
import { connect } from "../shared/engine.js";
import { quizFields } from "../shared/fields.js";
import { onSubmit, readForm, showInAddress, writeForm } from "../shared/form.js";
import { freshSeed, readLink, writeLink } from "../shared/link.js";
import { createMap } from "../shared/map.js";
import { absolute, language, number, pack, t } from "../shared/page-data.js";
import { share } from "../shared/sharing.js";
import { settle } from "../shared/site.js";
import { recall, store } from "../shared/storage.js";
import { task } from "../shared/task.js";
import { outcomes, pinsOf, scoreOf, showGame } from "./board.js";
import { afterAnswer, afterDailyRound, dayOf, daysInARow, isDay, readRecord } from "./record.js";

/** @type {import("../shared/engine.js").Engine<typeof import("./worker.js")>} */
const engine = connect();
const form = find("#setup", HTMLFormElement);
const choices = (/** @type {string} */ name) =>
  [...form.querySelectorAll(`[name=${name}] option`)].map(
    (option) => /** @type {HTMLOptionElement} */ (option).value,
  );
const fields = quizFields(pack, choices("region"), choices("opponent"));
const map = pack.bounds && createMap(find("#map"), pack.bounds);
const RECORD = `quiz:${pack.name}`;

/** @typedef {import("../shared/link.js").State<typeof fields>} Setup */

/** What the address asks for. With no round in it, that is today's. @type {Setup} */
let wanted = readLink(fields, location.hash);
/** @type {import("./board.js").Game & { setup: Setup, daily: boolean } | undefined} */
let game;

const record = () => readRecord(recall(RECORD));

/** @param {Setup} setup */
function titleOf({ round, region, opponent }) {
  if (isDay(round) && !region && opponent === fields.opponent.fallback) {
    const date = new Date(round).toLocaleDateString(language, {
      dateStyle: "long",
      timeZone: "UTC",
    });
    return t("daily_title", { date });
  }
  const rival = [...find("[name=opponent]", HTMLSelectElement).options].find(
    ({ value }) => value === opponent,
  );
  return [region, t("against", { opponent: rival?.text.split(" · ")[0] ?? "" })]
    .filter(Boolean)
    .join(" · ");
}

const deal = task("#quiz-status", engine, async () => {
  const today = dayOf(Date.now());
  const setup = { ...wanted, round: wanted.round || today };
  const daily =
    setup.round === today && !setup.region && setup.opponent === fields.opponent.fallback;
  writeForm(form, setup);
  showInAddress(fields, wanted);
  const cards = await engine.call("deal", pack.url, setup);
  const guesses = daily && record().day === today ? record().guesses.slice(0, cards.length) : [];
  game = { cards, guesses, turn: guesses.length, setup, daily };
  const challenge = setup.beat === undefined ? "" : ` · ${t("to_beat", { score: setup.beat })}`;
  find("#round-title").textContent = titleOf(setup) + challenge;
  show();
  if (map && !find("#map").matches(".drawn")) drawMap?.();
  settle();
});

const drawMap =
  map &&
  task("#map-status", engine, async () => {
    map.showDots(await engine.call("dots", pack.url, map.whole, map.pixels()));
  });

function show() {
  if (!game) return;
  showGame(game);
  map?.showPins(pinsOf(game));
  if (game.turn < game.cards.length) return;

  const [score, { beat }] = [scoreOf(game), game.setup];
  const alone =
    score === game.cards.length ? "perfect" : score >= 8 ? "sharp" : score >= 6 ? "fair" : "fooled";
  const remark =
    beat === undefined ? alone : score > beat ? "won" : score < beat ? "lost" : "drawn";
  find("#remark").textContent =
    `${t(remark, { score: beat ?? 0 })} ${game.daily ? t("tomorrow") : ""}`;
  const { bestDays, run, bestRun } = record();
  const figures = { days: daysInARow(record(), dayOf(Date.now())), bestDays, run, bestRun };
  for (const [id, value] of Object.entries(figures)) find(`#${id}`).textContent = number(value);
}

/** @param {boolean} real */
function guess(real) {
  if (!game || game.turn !== game.guesses.length || game.turn === game.cards.length) return;
  const { cards, guesses, setup, daily } = game;
  guesses.push(real);
  let updated = afterAnswer(record(), real === cards[game.turn].real);
  if (daily) updated = { ...updated, day: setup.round, guesses };
  if (daily && guesses.length === cards.length) updated = afterDailyRound(updated, setup.round);
  store(RECORD, updated);
  show();
  find("#next").focus({ preventScroll: true });
}

function advance() {
  if (!game || game.turn === game.guesses.length) return;
  game.turn++;
  show();
  // Not an answer button: a second press of Enter would answer unseen.
  find(game.turn === game.cards.length ? "#score" : "#stage").focus({ preventScroll: true });
}

/** @param {Setup} setup */
async function play(setup) {
  wanted = setup;
  scrollTo(0, 0);
  await deal();
  find("#stage").focus({ preventScroll: true });
}

/** @param {"result" | "challenge"} what */
function send(what) {
  if (!game) return;
  const score = scoreOf(game);
  const link = absolute(writeLink(fields, { ...game.setup, beat: score }));
  const squares = outcomes(game)
    .map((right) => (right ? "🟩" : "🟥"))
    .join("");
  const result = `nonesuch · ${titleOf(game.setup)}\n${squares} ${score}/${game.cards.length}`;
  share(`${what === "result" ? result : t("challenge", { score })}\n${link}`);
}

const playAnother = () =>
  play({ ...readLink(fields, ""), ...readForm(fields, form), round: freshSeed() });

// The answers come up where "Next" was, so the second half of a double click must not count.
find("#real").addEventListener("click", ({ detail }) => detail < 2 && guess(true));
find("#invented").addEventListener("click", ({ detail }) => detail < 2 && guess(false));
find("#next").addEventListener("click", advance);
find("#share").addEventListener("click", () => send("result"));
find("#challenge").addEventListener("click", () => send("challenge"));
find("#another").addEventListener("click", playAnother);
find("#daily").addEventListener("click", () => play(readLink(fields, "")));
onSubmit(form, playAnother);
addEventListener("hashchange", () => play(readLink(fields, location.hash)));
addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (modified || event.repeat || form.contains(document.activeElement)) return;
  if (event.key === "ArrowLeft" || event.key === "ArrowRight") guess(event.key === "ArrowLeft");
});

deal();
