// On the Play page, a link to a form opens it over the table.
import { asLeft, follow } from "../forms/made.js";
import { ask } from "../static/asking.js";
import { all, byId } from "../static/dom.js";
import { keep } from "../static/drafts.js";

const dialog = byId("in-place", HTMLDialogElement);
let opened = "";

/**
 * Escape is easily pressed, so a form that was typed into comes back as it was. Close gives it up.
 * @param {string} query
 */
export async function openForm(query) {
  opened = query;
  const left = await asLeft(query, "&_in-place=on");
  const answer = left ?? (await ask("form-in-place", query));
  const form = left ?? all(answer, "form.made", HTMLFormElement).at(0);
  if (!form) return byId("result").replaceChildren(answer);
  for (const other of all(document, "dialog[open]:not(#in-place)", HTMLDialogElement)) other.close();
  dialog.replaceChildren(form);
  if (!dialog.open) dialog.showModal();
  htmx.process(form);
  follow(form, query);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="form?"]');
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  openForm(link.search);
});

dialog.addEventListener("click", ({ target }) => "closes" in target.dataset && keep(opened, null));
dialog.addEventListener("risus:dropped", () => openForm(opened));
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
