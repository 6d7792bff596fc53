// Shortcuts. Most only press the control that has their `data-key`, so a seat has just those that its page does.
import { step } from "./pad.js";

const BOXES = "textarea, select, input:not([type=radio], [type=checkbox])";
const PAUSE_MS = 1000;

const cards = document.getElementById("cards");
const enabled = document.getElementById("keys-on");
const mine = (selector) => [...document.querySelectorAll(`#sides .first .member:first-of-type ${selector}`)].filter((one) => one.offsetParent);

const inView = () => [...cards.querySelectorAll(".pick")].filter((one) => one.offsetParent);

enabled.checked = localStorage.getItem("shortcuts") !== "off";
enabled.addEventListener("change", () => localStorage.setItem("shortcuts", enabled.checked ? "on" : "off"));

function nextCliche() {
  const radios = mine("[type=radio]");
  radios[(radios.findIndex((radio) => radio.checked) + 1) % radios.length]?.click();
}

function move(by) {
  const picks = inView();
  const at = picks.indexOf(document.activeElement.closest(".card")?.querySelector(".pick"));
  picks.at(at < 0 ? 0 : (at + by) % picks.length)?.focus();
}

const stepper = (name, by) => () => mine(`[name^=${name}]`).forEach((input) => step(input, by));
const SHORTCUTS = {
  c: nextCliche,
  p: stepper("pump", 1),
  P: stepper("pump", -1),
  l: stepper("lucky", 1),
  L: stepper("lucky", -1),
  i: () => mine("[name^=inappropriate]")[0]?.click(),
  q: () => document.querySelector("#prompts [name=answer]")?.focus(),
  ArrowLeft: () => move(-1),
  ArrowRight: () => move(1),
};

function shortcut(key) {
  if (/^[1-9]$/.test(key)) return () => inView()[key - 1]?.click();
  const control = [...document.querySelectorAll("[data-key]")].find((one) => one.dataset.key === key && one.offsetParent);
  if (control) return () => (control.matches(BOXES) ? control.focus() : control.click());
  return SHORTCUTS[key];
}

// Words that were meant for a box are no shortcuts, even if the box has gone or was never showing.
let typedAt = -Infinity;
document.addEventListener("pointerdown", () => (typedAt = -Infinity));

function isTyping({ key, target, timeStamp }) {
  const isMeantForABox = target.matches(BOXES) || timeStamp - typedAt < PAUSE_MS;
  const asksForABox = [...document.querySelectorAll(`[data-key]:is(${BOXES})`)].some((box) => box.dataset.key === key);
  if (["Enter", "Escape", "Tab"].includes(key)) typedAt = -Infinity;
  else if (isMeantForABox || asksForABox) typedAt = timeStamp;
  return isMeantForABox;
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !enabled.checked || document.querySelector("dialog[open]")) return;
  if (isTyping(event)) {
    if (key === "Escape") target.blur();
    return;
  }
  const moves = key.startsWith("Arrow");
  if (moves ? target.matches("[type=radio], #result, #log") : event.repeat) return;
  const act = shortcut(key);
  if (!act) return;
  event.preventDefault();
  act();
});
