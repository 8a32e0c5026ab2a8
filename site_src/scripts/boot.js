// Starts the page's module, which as a tag in the HTML would run in one long task with the first
// layout. A classic script, because it has to run where modules do not: from a file, or when they
// failed.
{
  const { dataset, src: here } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const src = new URL(`${dataset.module}`, here).href;
  const reveal = (/** @type {string} */ id) =>
    document.getElementById(id)?.removeAttribute("hidden");

  if (location.protocol === "file:") reveal("from-file");
  else {
    // The page counts as loaded only after a tag has run, and only `import` reports every failure.
    document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
    import(src).catch(() => reveal("not-started"));
  }
  document.querySelector("#not-started button")?.addEventListener("click", () => location.reload());
}
