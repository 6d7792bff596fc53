// The pad's keys. After a roll they bring the pad back, on the same picks.
import { all } from "../../static/dom.js";
import { onKey } from "../keys.js";
import { clear, form, isSettingUp, open, roll, state } from "./pad.js";

/**
 * @param {string} key
 * @param {() => void} act
 */
function onPadKey(key, act) {
  onKey(key, () => {
    if (!state().first.length) return;
    if (!isSettingUp()) open(state());
    act();
  });
}

/** @param {string} selector */
const ofTheFirst = (selector) => all(form, selector).filter((one) => one.closest(`[data-of="${state().first[0]}"]`));
/** @param {string} selector */
const tap = (selector) => all(form, selector).at(0)?.click();

function nextCliche() {
  const chips = ofTheFirst("[data-set*=using][aria-pressed]");
  chips[(chips.findIndex((one) => one.ariaPressed === "true") + 1) % chips.length]?.click();
  const select = !chips.length && ofTheFirst("[data-field=using]").at(0);
  if (!(select instanceof HTMLSelectElement)) return;
  select.selectedIndex = (select.selectedIndex + 1) % select.length;
  select.dispatchEvent(new Event("input", { bubbles: true }));
}

function rollBest() {
  const asked = state();
  form.addEventListener("risus:answered", function take({ target }) {
    if (!(target instanceof Element && target.id === "advice") && state() === asked) return;
    form.removeEventListener("risus:answered", take);
    if (state() === asked) tap("#roll-best");
  });
  open(Object.assign(asked, { advice: true }));
}

for (const [key, name] of Object.entries({ p: "pump", l: "lucky" })) {
  onPadKey(key, () => ofTheFirst(`[data-step=${name}]`).at(0)?.click());
  onPadKey(key.toUpperCase(), () => ofTheFirst(`[data-step=${name}]`).at(1)?.click());
}
onPadKey("c", nextCliche);
onPadKey("i", () => ofTheFirst("[data-toggle=inappropriate]").at(0)?.click());
onPadKey("s", () => tap("#swap"));
onPadKey("w", () => tap(`[data-set*='"magic"']`));
onPadKey("b", () => form.querySelector("#to-advice") && rollBest());
onPadKey("m", () => {
  tap("#whole-mob");
  if (state().mob) roll();
});
onKey("r", () => state().first.length && roll());
onKey("a", () => htmx.ajax("POST", "do/roll-again", { target: "#result" }));
onKey("Escape", clear);
