// On the play page, a link to a form opens it over the table.
import { ask } from "./asking.js";
import { follow } from "./made.js";

const dialog = document.getElementById("in-place");

document.addEventListener("click", async (event) => {
  const link = event.target.closest('a[href^="form?"]');
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  link.closest("details")?.removeAttribute("open");
  const answer = await ask("form-in-place", link.search);
  const form = answer.querySelector("form.made");
  if (!form) return document.getElementById("result").replaceChildren(answer);
  link.closest("dialog")?.close();
  dialog.replaceChildren(form);
  htmx.process(form);
  follow(form);
  dialog.showModal();
});

dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
