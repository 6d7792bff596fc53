// What the pad's controls do to its state, and how they show it without waiting for the server.
//
// A control acts on the pad itself or, inside `data-of`, on "shot", "faces", or the choices of the character with that id.
//   data-set='{…}'       sets those values. With `data-rolls` it then rolls.
//   data-toggle="NAME"   turns that on or off.
//   data-step="NAME"     adds `data-by`, from 0 to `data-most`. `data-count="NAME"` shows the number.
//   data-among="NAME"    puts the button's value in that list, or takes it out.
//   data-field="NAME"    is a box or a select for that value. An option's value is JSON.
//   data-unfolds="ID"    shows or hides all of that member's choices.
//   data-when='{…}'      is in view only while the pad has those values.
import { all, controls } from "../../static/dom.js";

/** @typedef {import("./state.js").Pad} Pad */

/**
 * The part of the state that a control acts on. The server checks the names and values that templates give.
 * @param {Pad} pad
 * @param {Element} control
 * @returns {Record<string, unknown>}
 */
function partOf(pad, control) {
  const of = control.closest("[data-of]")?.getAttribute("data-of");
  if (!of) return pad;
  if (of === "shot" || of === "faces") return pad[of];
  pad.choices[of] ??= {};
  return pad.choices[of];
}

/** @param {unknown} list */
const listOf = (list) => (Array.isArray(list) ? list : []);
/** @param {Element} button */
const stateOf = (button) => (button.hasAttribute("aria-expanded") ? "aria-expanded" : "aria-pressed");
/** @param {Element} button */
const isOn = (button) => button.getAttribute(stateOf(button)) === "true";

/**
 * @param {Record<string, unknown>} part
 * @param {Record<string, unknown>} values
 */
function assign(part, values) {
  for (const [name, value] of Object.entries(values)) part[name] = value ?? undefined;
}

/**
 * Does to the state what a button says.
 * @param {Pad} pad
 * @param {HTMLElement} button
 * @returns {boolean} Whether it said anything.
 */
export function press(pad, button) {
  const { set, toggle, step, by, most, among, unfolds } = button.dataset;
  const part = partOf(pad, button);
  if (set) assign(part, JSON.parse(set));
  else if (toggle) part[toggle] = !isOn(button);
  else if (step) part[step] = Math.max(0, Math.min(Number(most ?? Infinity), Number(part[step] ?? 0) + Number(by)));
  else if (unfolds) pad.unfolded = pad.unfolded === Number(unfolds) ? undefined : Number(unfolds);
  else if (among) {
    const value = Number(button.getAttribute("value"));
    part[among] = isOn(button) ? listOf(part[among]).filter((one) => one !== value) : [...listOf(part[among]), value];
  } else return false;
  return true;
}

/**
 * Copies what a field holds into the state.
 * @param {Pad} pad
 * @param {Control} field
 */
export function enter(pad, field) {
  const { value, type, dataset } = field;
  const number = value === "" ? null : Math.trunc(Number(value));
  const read = field instanceof HTMLSelectElement ? JSON.parse(value) : type === "number" ? number : value;
  if (dataset.field) assign(partOf(pad, field), { [dataset.field]: read });
}

/**
 * Shows the state on the controls. Where it leaves a choice to the table, what the server drew stands.
 * @param {Pad} pad
 * @param {HTMLElement} within
 */
export function paint(pad, within) {
  /** @type {(part: Record<string, unknown>, values: string) => boolean} */
  const holds = (part, values) => Object.entries(JSON.parse(values)).every(([name, value]) => part[name] === value);

  for (const button of all(within, "button")) {
    const { set, toggle, step, by, among, unfolds } = button.dataset;
    const part = partOf(pad, button);
    if (set && button.hasAttribute("aria-pressed") && part[Object.keys(JSON.parse(set))[0]] !== undefined) {
      button.ariaPressed = String(holds(part, set));
    }
    if (toggle && part[toggle] !== undefined) button.setAttribute(stateOf(button), String(part[toggle]));
    if (among) button.ariaPressed = String(listOf(part[among]).includes(Number(button.getAttribute("value"))));
    if (unfolds) button.ariaExpanded = String(pad.unfolded === Number(unfolds));
    if (step && by === "1") button.ariaPressed = String(Boolean(part[step]));
    else if (step) button.hidden = !part[step];
  }
  for (const one of all(within, "[data-count]")) one.textContent = `${partOf(pad, one)[one.dataset.count ?? ""] || ""}`;
  for (const one of all(within, "[data-when]")) one.hidden = !holds(pad, one.dataset.when ?? "");
  for (const field of controls(within, "[data-field]")) {
    const value = partOf(pad, field)[field.dataset.field ?? ""];
    if (field instanceof HTMLSelectElement) {
      const options = [...field.options];
      const chosen = options.findIndex((one) => one.value === JSON.stringify(value));
      field.selectedIndex = Math.max(0, chosen < 0 ? options.findIndex((one) => one.defaultSelected) : chosen);
    } else if (field !== document.activeElement) field.value = String(value ?? field.defaultValue);
  }
}
