// Starts the page's module. A classic script, because it has to run where modules do not: from a
// file, or when they failed.
{
  const { module } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const reveal = (/** @type {string} */ id) =>
    document.getElementById(id)?.removeAttribute("hidden");

  if (location.protocol === "file:") reveal("from-file");
  else import(`./${module}`).catch(() => reveal("not-started"));
  document.querySelector("#not-started button")?.addEventListener("click", () => location.reload());
}
