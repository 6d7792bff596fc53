// Copies what has happened since the last post. This browser remembers where each post ended.

import { ask } from "../../static/asking.js";
import { byId } from "../../static/dom.js";

const KEPT = `posts ${location.pathname}`;
const MOST_KEPT = 50;

const dialog = byId("post", HTMLDialogElement);
const format = byId("post-format", HTMLSelectElement);
let start = 0; // how many earlier posts it leaves out

/** @returns {string[]} */
const ends = () => JSON.parse(localStorage.getItem(KEPT) ?? "[]");

async function copy() {
  const earlier = ends().slice(0, start);
  const holder = byId("post-holder");
  holder.replaceChildren(await ask("post", { after: earlier.at(-1) ?? "", format: format.value }));
  if (!dialog.open) dialog.showModal();
  byId("post-earlier", HTMLButtonElement).disabled = !start;
  const text = holder.querySelector("textarea");
  const state = byId("post-state");
  state.textContent = "";
  if (!text?.value) return;
  text.select();
  // Not the clipboard API, which plain http does not have.
  state.textContent = document.execCommand("copy") ? "Copied, with no secrets." : "It is selected, for you to copy.";
  localStorage.setItem(KEPT, JSON.stringify([...earlier, text.dataset.until].slice(-MOST_KEPT)));
  start = Math.min(start, MOST_KEPT - 1);
}

// Whoever has been posting from this browser keeps the means to.
document.documentElement.classList.toggle("has-posted", ends().length > 0);
format.value = localStorage.getItem("markup") ?? format.value;
format.addEventListener("change", () => {
  localStorage.setItem("markup", format.value);
  copy();
});

byId("copy-post").addEventListener("click", () => {
  start = ends().length;
  copy();
});

byId("post-earlier").addEventListener("click", () => {
  start -= 1;
  copy();
});
