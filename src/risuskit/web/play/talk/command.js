// The command box: history and completion.
import { keep, kept } from "../../static/drafts.js";

const MOST_HISTORY = 100;

const form = document.getElementById("command");
const line = document.getElementById("line");
const completions = document.getElementById("completions");

const past = kept("commands") ?? [];
let at = past.length;
let draft = "";

function type(text) {
  line.value = text;
  line.focus();
  htmx.trigger(line, "input");
}

function recall(step) {
  if (at === past.length) draft = line.value;
  at = Math.max(0, Math.min(past.length, at + step));
  type(past[at] ?? draft);
}

// As much as all the offers share. Offers for an earlier state of the line do not count.
function completed() {
  const offers = completions.firstElementChild;
  if (offers?.dataset.line !== line.value) return null;
  const words = [...offers.children].map((button) => button.value);
  if (!words.length) return null;
  if (words.length === 1) return `${offers.dataset.stem}${words[0]} `;
  let shared = words[0];
  while (!words.every((word) => word.startsWith(shared))) shared = shared.slice(0, -1);
  const text = offers.dataset.stem + shared;
  return text.length > line.value.length ? text : null;
}

line.addEventListener("keydown", (event) => {
  // With nothing to add, Tab moves on as usual, so the keyboard is never trapped.
  const text = event.key === "Tab" && !event.shiftKey && completed();
  if (text) type(text);
  else if (event.key === "ArrowUp") recall(-1);
  else if (event.key === "ArrowDown") recall(1);
  else return;
  event.preventDefault();
});

completions.addEventListener("click", ({ target }) => {
  if (target.value) type(`${target.parentElement.dataset.stem}${target.value} `);
});

// Cleared as it is sent, so that a second Enter does not run it twice.
form.addEventListener("htmx:config:request", (event) => {
  if (event.target !== form) return;
  const text = line.value;
  if (!text.trim()) return event.preventDefault();
  if (text !== past.at(-1)) past.push(text);
  at = past.length;
  keep("commands", past.slice(-MOST_HISTORY).filter((old) => old.length < 2000));
  type("");
});

// A line that was refused or got no answer comes back, selected so that typing replaces it.
function giveBack({ detail: { ctx } }) {
  if (ctx?.sourceElement !== form || ctx.response?.status < 400 || line.value) return;
  line.value = ctx.request.body.get("line");
  line.select();
}

document.addEventListener("htmx:after:request", giveBack);
document.addEventListener("htmx:error", giveBack);
