// On the play page, a link to a form opens it over the table.
import { ask } from "./asking.js";
import { keep } from "./drafts.js";
import { asLeft, follow } from "./made.js";

const dialog = document.getElementById("in-place");
let opened = "";

// Escape is easily pressed, so a form that was typed into comes back as it was. Close gives it up.
async function open(query) {
  opened = query;
  const left = await asLeft(query, "&_in-place=on");
  const answer = left ?? (await ask("form-in-place", query));
  const form = left ?? answer.querySelector("form.made");
  if (!form) return document.getElementById("result").replaceChildren(answer);
  for (const other of document.querySelectorAll("dialog[open]:not(#in-place)")) other.close();
  dialog.replaceChildren(form);
  if (!dialog.open) dialog.showModal();
  htmx.process(form);
  follow(form, query);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="form?"]');
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  link.closest("details")?.removeAttribute("open");
  open(link.search);
});

dialog.addEventListener("click", ({ target }) => "closes" in target.dataset && keep(opened, null));
dialog.addEventListener("risus:dropped", () => open(opened));
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
