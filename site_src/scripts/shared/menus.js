// A menu is a <details>, which works with no script. This only closes it.

for (const menu of document.querySelectorAll("details.menu")) {
  const close = () => menu.removeAttribute("open");
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => event.composedPath().includes(menu) || close());
  }
  addEventListener("pagehide", close);
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu.hasAttribute("open")) return;
    close();
    menu.querySelector("summary")?.focus();
  });
}

export {};
