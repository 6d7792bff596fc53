// Waiting questions, and the keypad for real dice.
import { all, byId, inputOf, parse } from "../static/dom.js";
import { insist } from "../frame/panel.js";
import { patch } from "../static/patch.js";

const prompts = byId("prompts");
/** @type {string | null} */
let shown = null;
/** @type {HTMLElement | null} */
let interrupted = null;

prompts.addEventListener("click", ({ target }) => {
  const face = target.dataset.face;
  if (face === undefined) return;
  const input = inputOf(target.closest("form"), "answer");
  const faces = input.value.split(" ").filter(Boolean);
  input.value = (face ? [...faces, face] : faces.slice(0, -1)).join(" ");
});

/** @param {boolean} wasInside */
function takeFocus(wasInside) {
  const active = document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
  // A phone's keyboard would cover the keypad, and nobody is interrupted in mid-sentence.
  if (matchMedia("(pointer: coarse)").matches) return;
  if (active instanceof HTMLTextAreaElement) return;
  if (active instanceof HTMLInputElement && active.value && !active.matches("[type=radio], [type=checkbox]")) return;
  const next = all(prompts, ".mine :is(input[name=answer], button[name=answer])").at(0);
  if (next && !wasInside) interrupted = active;
  // The question takes the focus rather than a choice, so that a stray Enter picks nothing.
  const target = next instanceof HTMLButtonElement && next.form ? Object.assign(next.form, { tabIndex: -1 }) : next;
  (target ?? (wasInside ? interrupted : null))?.focus({ preventScroll: !target });
}

// Someone else's answer must not wipe dice that are half entered.
document.addEventListener("risus:news", ({ detail: { prompts: html } }) => {
  if (html === undefined || html === shown) return;
  shown = html;
  const wasInside = prompts.contains(document.activeElement);
  const { lostFocus } = patch(prompts, parse(html), () => true);
  insist(Boolean(prompts.firstElementChild));
  if (lostFocus || !wasInside) takeFocus(wasInside);
});
