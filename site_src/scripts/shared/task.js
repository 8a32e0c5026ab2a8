// Work that a visitor waits for: its progress, a way to cancel it, its errors, and another try.

import { find } from "./dom.js";
import { WORTH_RETRYING } from "./engine.js";
import { hasText, t } from "./page-data.js";

const PATIENCE = 300; // milliseconds of waiting before it is worth a mention

/** @param {import("./engine.js").Failure} failure */
export function explain(failure) {
  const details = /** @type {Record<string, string>} */ (failure);
  const option = hasText(`option_${details.option}`) ? t(`option_${details.option}`) : "";
  const known = hasText(`error_${failure.code}`) && (failure.code !== "option" || option);
  return t(known ? `error_${failure.code}` : "error", {
    ...details,
    option,
    message: failure.message,
  });
}

/**
 * @param {string} selector of a `status` from templates/parts.html
 * @param {Pick<import("./engine.js").Engine<{}>, "watchers" | "cancel">} engine
 * @param {() => Promise<void>} work reads the view's current state and shows the result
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

  function show(state = "", text = "") {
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
      await work();
      show();
    } catch (error) {
      const failure = /** @type {import("./engine.js").Failure} */ (error);
      show(WORTH_RETRYING.includes(failure.code) ? "failed retryable" : "failed", explain(failure));
    }
    clearTimeout(timer);
    engine.watchers.delete(watch);
    progress.removeAttribute("value");
    running = false;
    if (outdated) await run();
  }

  find(".retry", HTMLElement, status).addEventListener("click", run);
  find(".cancel", HTMLElement, status).addEventListener("click", () => {
    outdated = false;
    engine.cancel();
  });
  return run;
}
