// Copies what has happened since the last post. This browser remembers where each post ended.

import { ask } from "../../static/asking.js";

const KEPT = `posts ${location.pathname}`;
const MOST_KEPT = 50;

const dialog = document.getElementById("post");
const format = document.getElementById("post-format");
let start = 0; // how many earlier posts it leaves out

const ends = () => JSON.parse(localStorage.getItem(KEPT) ?? "[]");

async function copy() {
  const earlier = ends().slice(0, start);
  const holder = document.getElementById("post-holder");
  holder.replaceChildren(await ask("post", { after: earlier.at(-1) ?? "", format: format.value }));
  if (!dialog.open) dialog.showModal();
  document.getElementById("post-earlier").disabled = !start;
  const text = holder.querySelector("textarea");
  const state = document.getElementById("post-state");
  state.textContent = "";
  if (!text?.value) return;
  text.select();
  // Not the clipboard API, which plain http does not have.
  state.textContent = document.execCommand("copy") ? "Copied, with no secrets." : "It is selected, for you to copy.";
  localStorage.setItem(KEPT, JSON.stringify([...earlier, text.dataset.until].slice(-MOST_KEPT)));
  start = Math.min(start, MOST_KEPT - 1);
}

format.value = localStorage.getItem("markup") ?? format.value;
format.addEventListener("change", () => {
  localStorage.setItem("markup", format.value);
  copy();
});

document.getElementById("copy-post").addEventListener("click", () => {
  start = ends().length;
  copy();
});

document.getElementById("post-earlier").addEventListener("click", () => {
  start -= 1;
  copy();
});
