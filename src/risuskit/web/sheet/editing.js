// Saves a sheet's box when it is left, and keeps what is typed or refused there through a redraw.
import { all } from "../static/dom.js";
import { forget, restore, takeAsSaved } from "../static/drafts.js";
import { isTyped } from "../static/patch.js";

/** @type {HTMLInputElement | HTMLTextAreaElement | null} The box that has just lost the focus. */
let left = null;
let isPressing = false;
/** @type {Set<Element>} The controls whose commands have not been answered yet. */
const sending = new Set();
/** @type {Map<string, string>} What was said under each form that was refused, by the form's id. */
const refusals = new Map();

/** A redraw must wait, or it would take a button from under a finger, or a form from its answer. */
export const isBusy = () => isPressing || sending.size > 0;

/** Puts back what a fresh drawing lacks. */
export function resume() {
  for (const sheet of all(document, ".sheet")) restore(sheet);
  for (const [id, html] of refusals) {
    const verdict = document.getElementById(id)?.querySelector(".verdict");
    if (!verdict?.matches(".drafted *")) refusals.delete(id);
    else if (!verdict.firstChild) verdict.innerHTML = html;
  }
}

function saveLeft() {
  const [box, form] = [left, left?.form];
  left = null;
  // A redraw takes the focus for a moment too, and so does another window.
  if (!(box?.isConnected && form && isTyped(box)) || box === document.activeElement || sending.has(form)) return;
  if (!box.validity.valid) form.reset();
  else if (!form.querySelector(".clash")) form.requestSubmit();
}

document.addEventListener("focusout", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
  if (!target.matches("[data-saves]")) return;
  left = target;
  setTimeout(() => isPressing || saveLeft());
});
document.addEventListener("pointerdown", () => {
  isPressing = true;
});
for (const name of ["pointerup", "pointercancel", "contextmenu", "change"]) {
  document.addEventListener(name, () => {
    isPressing = false;
    setTimeout(saveLeft);
  });
}
// Before the button that was pressed, which may close the sheet.
document.addEventListener("click", saveLeft, true);

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.matches("[data-saves]")) target.form?.requestSubmit();
});

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.matches(".sheet .edit")) sending.add(ctx.sourceElement);
});
document.addEventListener("htmx:error", ({ detail: { ctx } }) => ctx && sending.delete(ctx.sourceElement));

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (!sending.delete(ctx.sourceElement)) return;
  const form = document.getElementById(ctx.sourceElement.id);
  if (!(form instanceof HTMLFormElement)) return;
  if (ctx.response.status >= 400) {
    if (form.querySelector("select[data-saves]")) return form.reset();
    refusals.set(form.id, ctx.text);
    return resume();
  }
  refusals.delete(form.id);
  form.querySelector(".verdict")?.replaceChildren();
  forget(form);
  form.classList.remove("drafted");
  if (form.querySelector("[data-saves]")) takeAsSaved(form, ctx.request.body);
  else form.reset();
});

document.addEventListener("risus:dropped", ({ target }) => {
  if (refusals.delete(target.id)) target.querySelector(".verdict")?.replaceChildren();
});
document.addEventListener("risus:changed", resume);
resume();
