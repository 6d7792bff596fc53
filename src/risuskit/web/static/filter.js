// Narrows a long list to the entries that hold every word typed.
import { all, byId } from "./dom.js";

const box = all(document, "[data-filter]", HTMLInputElement).at(0);
/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function narrow() {
  if (!box) return;
  const words = folded(box.value).split(/\s+/);
  for (const entry of all(document, "[data-found]")) {
    const text = folded(`${entry.dataset.found} ${entry.textContent}`);
    entry.hidden = !words.every((word) => text.includes(word));
  }
  /** @param {ParentNode} within */
  const left = (within) => within.querySelector("[data-found]:not([hidden])");
  for (const section of all(document, "[data-among]")) section.hidden = !left(section);
  for (const fold of all(document, "details[data-among]", HTMLDetailsElement)) fold.open = box.value.trim() !== "";
  byId("none-found").textContent = left(document) ? "" : "Nothing matches.";
}

box?.addEventListener("input", narrow);
document.addEventListener("risus:redrawn", () => box?.value && narrow());
