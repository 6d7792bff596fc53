// Shortcuts. Most only press the control that has their `data-key`, so a seat has just those that its page does.
import { focusQuestion } from "../questions/prompts.js";
import { all, byId } from "../static/dom.js";

const BOXES = "textarea, select, input:not([type=radio], [type=checkbox])";
const PAUSE_MS = 1000;

const enabled = byId("keys-on", HTMLInputElement);
/** @type {Map<string, () => void>} */
const shortcuts = new Map();

/**
 * Gives a key something to do where no control has it.
 * @param {string} key
 * @param {() => void} act
 */
export const onKey = (key, act) => shortcuts.set(key, act);

enabled.checked = localStorage.getItem("shortcuts") !== "off";
enabled.addEventListener("change", () => localStorage.setItem("shortcuts", enabled.checked ? "on" : "off"));

/**
 * A control in a closed menu counts, but not one in a pane that is put away.
 * @param {string} key
 */
function shortcut(key) {
  const control = all(document, "[data-key]").find((one) => one.dataset.key === key && !one.closest("[hidden]"));
  if (control) return () => (control.matches(BOXES) ? control.focus() : control.click());
  return shortcuts.get(key);
}

// Words that were meant for a box are no shortcuts, even if the box has gone or was never showing.
let typedAt = -Infinity;
document.addEventListener("pointerdown", () => {
  typedAt = -Infinity;
});

/** @param {PageEvents["keydown"]} event */
function isTyping({ key, target, timeStamp }) {
  const isMeantForABox = target.matches(BOXES) || timeStamp - typedAt < PAUSE_MS;
  if (["Enter", "Escape", "Tab"].includes(key)) typedAt = -Infinity;
  else if (isMeantForABox || [":", ".", "/"].includes(key)) typedAt = timeStamp;
  return isMeantForABox;
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !enabled.checked) return;
  if (document.querySelector("dialog[open], :popover-open")) return;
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

onKey("q", focusQuestion);
