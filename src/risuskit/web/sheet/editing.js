// Saves a sheet's box when it is left, and keeps what is typed or refused there through a redraw.
import { all } from "../static/dom.js";
import { forget, restore, takeAsSaved } from "../static/drafts.js";

let isPressing = false;
/** @type {Set<Element>} The forms whose commands have not been answered yet. */
const sending = new Set();
/** @type {Map<string, string>} What was said under each form that was refused, by the form's id. */
const refusals = new Map();

/** A redraw must wait, or it would take a button from under a finger, or a form from its answer. */
export const isBusy = () => isPressing || [...sending].some((form) => form.isConnected);

/** Puts back what a fresh drawing lacks. */
export function resume() {
  for (const sheet of all(document, ".sheet")) restore(sheet);
  for (const [id, html] of refusals) {
    const verdict = document.getElementById(id)?.querySelector(".verdict");
    if (!verdict?.matches(".drafted *")) refusals.delete(id);
    else if (!verdict.firstChild) verdict.innerHTML = html;
  }
  if (!isPressing) saveLeft();
}

/** Saves each box that was typed in and has been left, whether by moving on or by a reload. */
function saveLeft() {
  for (const form of all(document, ".sheet .box.drafted", HTMLFormElement)) {
    const isInHand = form.contains(document.activeElement) || [...sending].some(({ id }) => id === form.id);
    if (isInHand || refusals.has(form.id)) continue;
    if (form.checkValidity()) form.requestSubmit();
    else form.reset();
  }
}

// Later, since a redraw takes the focus for a moment too.
document.addEventListener("focusout", () => setTimeout(() => isPressing || saveLeft()));
// What was refused is tried again once it has been changed, unless there is a clash to settle.
document.addEventListener("input", ({ target: { form } }) => {
  if (form && !form.querySelector(".clash")) refusals.delete(form.id);
});
document.addEventListener("pointerdown", ({ target }) => {
  isPressing = !(target instanceof HTMLSelectElement); // its list may swallow the release
});
for (const name of ["pointerup", "pointercancel", "contextmenu"]) {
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
// After htmx has taken over the forms.
document.addEventListener("DOMContentLoaded", () => setTimeout(resume));
