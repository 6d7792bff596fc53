// Puts fresh HTML on the page, and keeps the focus, the typing and the open folds and menu. They are matched by id.
import { all, controls } from "./dom.js";

/** @typedef {(old: Control, twin: Control) => boolean} Keeps Whether a control keeps its value, or takes its twin's. */

const TEXT_TYPES = ["textarea", "text", "number", "search"];

/** @param {Control} control */
export const isTyped = (control) => !(control instanceof HTMLSelectElement) && control.value !== control.defaultValue;

/**
 * @param {Control} old
 * @param {Control} twin
 */
function carryOver(old, twin) {
  if (old instanceof HTMLSelectElement || twin instanceof HTMLSelectElement) {
    twin.value = old.value;
    return;
  }
  // The same box is put back, for the sake of its caret.
  for (const { name, value } of twin.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.defaultValue !== twin.defaultValue) old.defaultValue = twin.defaultValue;
  twin.replaceWith(old);
}

/**
 * Replaces a part with a fresh element, or what it holds with a fragment.
 * @param {Element} part
 * @param {Element | DocumentFragment} fresh
 * @param {Keeps} keeps
 * @returns {{ orphans: Control[], lostFocus: boolean }} The controls that have no twin, and whether the focus went too.
 */
export function patch(part, fresh, keeps = isTyped) {
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const opened = all(part, "details[id][open]");
  const menu = part.querySelector("[id]:popover-open");
  const before = controls(part, "input[id], select[id], textarea[id]");

  const drawn = fresh instanceof Element ? fresh : part;
  if (drawn === part) part.replaceChildren(fresh);
  else part.replaceWith(fresh);

  const twins = new Map(controls(drawn, "input[id], select[id], textarea[id]").map((twin) => [twin.id, twin]));
  for (const old of before) {
    const twin = twins.get(old.id);
    // Someone who is about to type has a caret or a selection to lose, though they have changed nothing yet.
    const isInUse = old === focused && TEXT_TYPES.includes(old.type) && old.value === twin?.value;
    if (twin && (isInUse || keeps(old, twin))) carryOver(old, twin);
  }
  for (const { id } of opened) document.getElementById(id)?.setAttribute("open", "");
  if (menu) document.getElementById(menu.id)?.showPopover();
  htmx.process(drawn);
  const heir = focused && document.getElementById(focused.id);
  heir?.focus({ preventScroll: true });
  return { orphans: before.filter(({ id }) => !twins.has(id)), lostFocus: Boolean(focused) && !heir };
}
