// Work that a visitor waits for: its progress, a way to cancel it, its errors, and another try.

import { find } from "./dom.js";
import { WORTH_RETRYING } from "./engine.js";
import { controlCalled, labelOf } from "./form.js";
import { codeUrl, hasText, learnerUrl, pack, root, t } from "./page-data.js";

const PATIENCE = 300; // milliseconds of waiting before it is worth a mention

/** @typedef {import("./engine-types.js").Failure} Failure */

/** The options that a failure blames, if the page has fields for them. @param {Failure} failure */
const blamedBy = ({ option, other, limits }) =>
  [option, other, limits].flat().flatMap((name) => (name && labelOf(`${name}`) ? `${name}` : []));

/** @param {Failure} failure */
export function explain(failure) {
  const blamed = blamedBy(failure).map((name) => t("quoted", { text: labelOf(name) }));
  const [option, other] = blamed;
  /** @type {Record<string, string>} */
  const closer = {
    option: other ? "error_clash" : option ? "error_option" : "error",
    exhausted: option ? "error_exhausted_by" : "error_exhausted",
  };
  const key = closer[failure.code] ?? `error_${failure.code}`;
  const details = /** @type {Record<string, string>} */ (failure);
  const values = {
    ...details,
    option,
    other,
    options: blamed.join(" + "),
    message: failure.message,
  };
  return t(hasText(key) ? key : "error", values);
}

/** A new deployment takes this page's files away, and then only a reload helps. */
async function reloadIfOutdated() {
  try {
    const response = await fetch(location.pathname, { cache: "no-cache" });
    if (response.status === 404) location.assign(root);
    const html = await response.text();
    const folders = [codeUrl, pack.url, learnerUrl].map((url) => url.slice(root.length));
    const isOurs = html.includes('id="page-data"');
    if (isOurs && !folders.every((folder) => html.includes(folder))) location.reload();
  } catch {
    // Still offline, which the task itself reports.
  }
}

/**
 * @param {string} selector of a `status` from templates/parts.html
 * @param {Pick<import("./engine-types.js").Engine<{}>, "watchers" | "cancel">} engine
 * @param {(isOutdated: () => boolean) => Promise<void>} work reads the view's current state and
 *   shows the result; long work may stop early once it is outdated
 * @returns {() => Promise<void>} runs it; asked again meanwhile, it runs once more at the end
 */
export function task(selector, engine, work) {
  const status = find(selector);
  const message = find("p", HTMLElement, status);
  const progress = find("progress", HTMLProgressElement, status);
  let running = false;
  let outdated = false;

  /** @param {number} share */
  function watch(share) {
    if (share < 1) progress.value = share;
    else progress.removeAttribute("value");
    if (status.matches(".waiting")) message.textContent = t(share < 1 ? "loading" : "working");
  }

  /** @type {(Element | null)[]} */
  let atFault = [];

  function show(state = "", text = "", blamed = /** @type {string[]} */ ([])) {
    for (const control of atFault) control?.removeAttribute("aria-invalid");
    atFault = blamed.map(controlCalled);
    for (const control of atFault) control?.setAttribute("aria-invalid", "true");
    status.className = `status ${state}`;
    message.textContent = text;
  }

  async function run() {
    outdated = running;
    if (running) return;
    running = true;
    engine.watchers.add(watch);
    const mention = () => show("waiting", t(progress.position < 0 ? "working" : "loading"));
    const timer = setTimeout(mention, PATIENCE);
    try {
      await work(() => outdated);
      show();
    } catch (error) {
      const failure = /** @type {Failure} */ (error);
      const state = WORTH_RETRYING.includes(failure.code) ? "failed retryable" : "failed";
      show(state, explain(failure), blamedBy(failure));
    }
    clearTimeout(timer);
    engine.watchers.delete(watch);
    progress.removeAttribute("value");
    running = false;
    if (outdated) await run();
  }

  find(".retry", HTMLElement, status).addEventListener("click", () => {
    reloadIfOutdated();
    run();
  });
  find(".cancel", HTMLElement, status).addEventListener("click", () => {
    outdated = false;
    engine.cancel();
  });
  return run;
}
