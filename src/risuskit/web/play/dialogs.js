// Opens and closes dialogs. One that has done its work is emptied for the next time.
import { byId } from "../static/dom.js";

/** @param {HTMLDialogElement} dialog */
export function open(dialog) {
  dialog.showModal();
  dialog.dispatchEvent(new Event("opened"));
}

document.addEventListener("click", ({ target }) => {
  const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (target.closest("[data-closes]")) target.closest("dialog")?.close();
  if (opens) open(byId(opens, HTMLDialogElement));
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  const dialog = form.closest("dialog");
  if (!(form instanceof HTMLFormElement && dialog) || ctx.response.status >= 400) return;
  dialog.close();
  form.reset();
});
