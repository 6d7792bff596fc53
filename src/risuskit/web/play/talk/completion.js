// The list of what could come next in a command.
import { ask, patiently } from "../../static/asking.js";
import { all, byId } from "../../static/dom.js";

const said = byId("said", HTMLTextAreaElement);
const list = byId("completions");
/** The line whose offers are wanted, and the one whose offers are in the list. */
let wanted = "";
let listed = "";

const offers = () => (listed === said.value ? all(list, "[role=option]") : []);
const marked = () => offers().find((one) => one.ariaSelected === "true");

const fetchSoon = patiently(async () => {
  const line = wanted;
  if (!line) return;
  const fresh = await ask("completions", { line: line.trimStart().slice(1) });
  if (line !== wanted) return;
  listed = line;
  list.replaceChildren(...fresh.querySelectorAll("[role=option]"));
  list.hidden = !list.firstChild;
  list.scrollTop = 0;
  said.removeAttribute("aria-activedescendant");
}, 30);

export function offer() {
  wanted = said.value;
  fetchSoon();
}

export function stopOffering() {
  wanted = listed = "";
  list.hidden = true;
  list.replaceChildren();
  said.removeAttribute("aria-activedescendant");
}

/** @param {string} line */
function take(line) {
  said.value = line;
  said.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {number} step */
function move(step) {
  const [options, old] = [offers(), marked()];
  const next = options.at(old ? (options.indexOf(old) + step) % options.length : Math.min(step, 0));
  if (!next) return;
  for (const one of options) one.ariaSelected = String(one === next);
  said.setAttribute("aria-activedescendant", next.id);
  next.scrollIntoView({ block: "nearest" });
}

/** The marked or only offer, or else as much as they all share. With nothing to add, Tab moves on as usual. */
function completed() {
  const lines = offers().map((one) => one.dataset.line ?? "");
  const whole = marked()?.dataset.line ?? (lines.length === 1 && lines[0]);
  if (whole) return `${whole} `;
  let shared = lines[0] ?? "";
  while (!lines.every((line) => line.startsWith(shared))) shared = shared.slice(0, -1);
  return shared.length > said.value.length ? shared : "";
}

/**
 * Acts on a key, and returns whether it was the list's.
 * @param {KeyboardEvent} event
 */
export function takesKey({ key, shiftKey }) {
  if (list.hidden || shiftKey) return false;
  const line = (key === "Tab" || (key === "Enter" && marked())) && completed();
  if (line) take(line);
  else if (key === "ArrowDown" || key === "ArrowUp") move(key === "ArrowDown" ? 1 : -1);
  else if (key === "Escape") stopOffering();
  else return false;
  return true;
}

// The box keeps the focus, and a phone its keyboard.
list.addEventListener("mousedown", (event) => event.preventDefault());
list.addEventListener("click", ({ target }) => {
  const line = target.closest("[role=option]")?.getAttribute("data-line");
  if (!line) return;
  said.focus();
  take(`${line} `);
});
