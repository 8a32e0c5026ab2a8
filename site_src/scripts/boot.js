// A classic script, because it has to run where modules do not: from a file, or when they failed.
{
  const moduleScript = /** @type {HTMLScriptElement} */ (document.querySelector("[type=module]"));
  const reveal = (/** @type {string} */ id) =>
    document.getElementById(id)?.removeAttribute("hidden");

  if (location.protocol === "file:") reveal("from-file");
  else import(moduleScript.src).catch(() => reveal("not-started"));
  document.querySelector("#not-started button")?.addEventListener("click", () => location.reload());
}
