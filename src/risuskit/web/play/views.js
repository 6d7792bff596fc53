// Which part of the page is in view. A narrow screen shows one at a time, and a wide one all but a sheet.
import { all, first } from "../static/dom.js";

/** @typedef {"table" | "scene" | "map" | "me" | "story" | "sheet"} View */

const main = first(document, "main");
const tabs = all(document, "#tabs [data-view]");
const wide = matchMedia("(width >= 64rem)");
/** @type {View} */
let tab = "table";

/** @param {View} view */
export const isInView = (view) => main.dataset.showing === view || (wide.matches && view !== "sheet");

/** @param {View} view */
export function showView(view) {
  if (main.dataset.showing === view) return;
  if (view !== "sheet") tab = view;
  main.dataset.showing = view;
  for (const one of tabs) one.setAttribute("aria-current", String(one.dataset.view === tab));
  document.dispatchEvent(new Event("risus:view"));
}

/** Goes back to what the sheet was opened over. */
export const closeSheet = () => showView(tab);

document.addEventListener("click", ({ target }) => {
  const view = target.closest("[data-view]")?.getAttribute("data-view");
  if (view) showView(/** @type {View} */ (view));
});
wide.addEventListener("change", () => document.dispatchEvent(new Event("risus:view")));

// A newcomer begins by choosing a hero.
showView(document.getElementById("lobby") ? "me" : "table");
