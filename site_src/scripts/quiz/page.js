import { showInAddress } from "../shared/address.js";
import { find, pause } from "../shared/dom.js";
import { connect } from "../shared/engine.js";
import { onSubmit } from "../shared/form.js";
import { freshSeed, readLink } from "../shared/link.js";
import { absolute, language, pack } from "../shared/page-data.js";
import { copy, share } from "../shared/sharing.js";
import { useSignsFor } from "../shared/sign.js";
import { settle } from "../shared/site.js";
import { inTab, onChangeElsewhere } from "../shared/storage.js";
import { task } from "../shared/task.js";
import { startAnswerMap } from "./answer-map.js";
import { pinsOf, showGame } from "./board.js";
import { afterAnswer, afterDailyRound, dayOf, plusDays } from "./record.js";
import { message, showResult, showTitle } from "./result.js";
import { record, savedGame, saveGame, saveRecord } from "./saved.js";
import { fields, form, idOf, isDaily, plainSetup, setupInForm, showInForm } from "./setup.js";

/** @import { SavedGame } from "./saved.js" */
/** @import { Setup } from "./setup.js" */

const DOUBLE_TAP = 450; // milliseconds
const LAST_DAY = `day:${pack.name}`;
/** @type {import("../shared/engine-types.js").Engine<typeof import("./worker.js")>} */
const engine = connect();
const showOnMap = pack.bounds && startAnswerMap(engine, pack.bounds);

/** What the address asks for. With no round in it, that is the day's. */
let wanted = readLink(fields, location.hash);
/** The same, with its round filled in. */
let setup = wanted;
/** @type {SavedGame | undefined} */
let game;
/** That of a daily round, in words. */
let date = "";

const today = () => dayOf(Date.now());

/** @param {Setup} setup */
function isHalfPlayed(setup) {
  const saved = savedGame(idOf(setup));
  return !!saved?.guesses.length && saved.turn < saved.cards.length;
}

/** Today, unless midnight has come while this tab was playing. */
function dayInPlay() {
  const last = String(inTab.recall(LAST_DAY));
  const day = isHalfPlayed({ ...wanted, round: last }) ? last : today();
  inTab.store(LAST_DAY, day);
  return day;
}

const deal = task("#quiz-status", engine, async () => {
  game = undefined;
  setup = { ...wanted, round: wanted.round || dayInPlay() };
  showInForm(setup);
  const id = idOf(setup);
  const day = isDaily(setup) && setup.round === today() ? setup.round : "";
  const begun = () => [savedGame(id)].find((saved) => saved?.guesses.length);
  const cards = begun()?.cards ?? (await engine.call("deal", pack.url, setup));
  const replayed = !!savedGame(id)?.replayed;
  game = begun() ?? { id, day, cards, guesses: [], turn: 0, replayed };
  game.day ||= day;
  if (game.guesses.length) save(game);
  date = "";
  show();
  if (isDaily(setup)) date = await engine.call("inWords", setup.round, language);
  showTitle(game, setup, date);
  pause().then(settle);
});

function show() {
  if (!game) return;
  useSignsFor(setup.kind);
  if (date || !isDaily(setup)) showTitle(game, setup, date);
  showGame(game);
  if (game.turn === game.cards.length) showResult(game, setup, today());
  const yesterday = plainSetup(plusDays(today(), -1));
  find("#yesterday").hidden = idOf(yesterday) === game.id || !isHalfPlayed(yesterday);
  showOnMap?.(pinsOf(game));
}

/** @param {SavedGame} game */
function save(game) {
  saveGame(game);
  const isFinished = game.guesses.length === game.cards.length;
  if (game.day && isFinished) saveRecord(afterDailyRound(record(), game.day));
}

/** Take over what another tab has made of this round. @returns {boolean} whether that was news */
function catchUp() {
  const saved = game && savedGame(game.id);
  if (!saved || `${[saved.turn, saved.guesses]}` === `${[game?.turn, game?.guesses]}`) return false;
  game = saved;
  show();
  return true;
}

/** @param {boolean} real */
function guess(real) {
  if (catchUp() || !game || game.turn !== game.guesses.length || !game.cards[game.turn]) return;
  game.guesses.push(real);
  if (!game.replayed) saveRecord(afterAnswer(record(), real === game.cards[game.turn].real));
  save(game);
  show();
  find("#next").focus({ preventScroll: true });
}

function advance() {
  if (catchUp() || !game || game.turn === game.guesses.length) return;
  game.turn++;
  save(game);
  show();
  // Not an answer button: a second press of Enter would answer unseen.
  find(game.turn === game.cards.length ? "#score" : "#stage").focus({ preventScroll: true });
}

/** @param {Setup} next */
async function play(next, step = idOf(next)) {
  wanted = next;
  showInAddress(fields, wanted, step);
  scrollTo(0, 0);
  await deal();
  find("#stage").focus({ preventScroll: true });
}

function playToday() {
  inTab.store(LAST_DAY, today());
  play(plainSetup(""));
}

function replay() {
  if (game) saveGame({ ...game, guesses: [], turn: 0, replayed: true });
  play(wanted, "");
}

/** A round needs a name for this, or "Start" would deal another. */
function invite() {
  const name = find("[name=round]", HTMLInputElement);
  name.value = name.value.trim() || freshSeed();
  copy(absolute(idOf(setupInForm({ named: true }))));
}

const BUTTONS = {
  real: () => guess(true),
  invented: () => guess(false),
  next: advance,
  share: () => game && share(message("result", game, setup, date)),
  challenge: () => game && share(message("challenge", game, setup, date)),
  another: () => play(setupInForm({ named: false })),
  today: playToday,
  daily: playToday,
  yesterday: () => play(plainSetup(plusDays(today(), -1))),
  replay,
  invite,
};
for (const [id, act] of Object.entries(BUTTONS)) find(`#${id}`).addEventListener("click", act);

// Each of these buttons comes up where the last one was, so the second half of a double tap must
// not reach it. A click by the keyboard has no `detail`.
find(".answers").addEventListener("click", ({ detail, target, currentTarget }) => {
  if (!detail || target === currentTarget) return;
  find("#board").animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP);
});
onSubmit(form, () => play(setupInForm({ named: true })));
document.querySelector("[name=kind]")?.addEventListener("change", () => {
  // Not by `play`, which would take the focus from somebody who is going through the kinds.
  wanted = { ...setupInForm({ named: true }), round: wanted.round };
  showInAddress(fields, wanted, idOf(wanted));
  deal();
});
addEventListener("hashchange", () => play(readLink(fields, location.hash), ""));
addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (modified || event.repeat || document.activeElement?.closest("form")) return;
  if (event.key === "ArrowLeft" || event.key === "ArrowRight") guess(event.key === "ArrowLeft");
});
onChangeElsewhere(catchUp);
document.addEventListener("visibilitychange", () => {
  if (document.hidden || !game) return;
  const isStale = !wanted.round && !game.guesses.length && setup.round !== today();
  if (isStale) deal();
  else if (game.turn === game.cards.length) show();
});

deal();
