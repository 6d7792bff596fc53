// On the play page, a link to a form opens it over the table.
import { ask } from "./asking.js";
import { follow } from "./made.js";

const dialog = document.getElementById("in-place");
let opened = "";
let putAside = null;

document.addEventListener("click", async (event) => {
  const link = event.target.closest('a[href^="form?"]');
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  link.closest("details")?.removeAttribute("open");
  if (putAside && opened === link.search) return show(putAside);
  opened = link.search;
  const answer = await ask("form-in-place", link.search);
  const form = answer.querySelector("form.made");
  if (!form) return document.getElementById("result").replaceChildren(answer);
  link.closest("dialog")?.close();
  show(form);
  htmx.process(form);
  follow(form);
});

function show(form) {
  putAside = null;
  dialog.replaceChildren(form);
  dialog.showModal();
}

// Escape is easily pressed, so a form that was typed into comes back as it was.
dialog.addEventListener("input", () => (dialog.firstChild.dataset.touched = ""));
dialog.addEventListener("cancel", () => (putAside = dialog.querySelector("form[data-touched]")));

dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
