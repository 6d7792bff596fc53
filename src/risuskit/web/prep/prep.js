// The Prep page: each scene's rating follows the game, and an address opens the item that it names.
import { ask, patiently } from "../static/asking.js";
import "./intake.js";
import { all } from "../static/dom.js";
import { isTyped } from "../static/patch.js";

/** @type {Element[]} */
let ratings = [];

function show() {
  for (const { id, innerHTML } of ratings) {
    const place = document.getElementById(id);
    if (place) place.innerHTML = innerHTML;
  }
}

const rate = patiently(async () => {
  ratings = [...(await ask("ratings", "")).querySelectorAll("[id]")];
  show();
}, 200);

document.addEventListener("risus:changed", () => rate());
document.addEventListener("risus:redrawn", show);
rate(0);

// Play links to #tables in order to add one.
const named = document.getElementById(location.hash === "#tables" ? "new-table" : location.hash.slice(1));
if (named instanceof HTMLDetailsElement) named.open = true;

addEventListener("beforeunload", (event) => {
  const fields = all(document, "main textarea:not(#review *)", HTMLTextAreaElement);
  if (fields.some(isTyped)) event.preventDefault();
});
