// The pages that are made of forms.
import "./filter.js";
import { asLeft, follow } from "./made.js";
import "./regions.js";

document.querySelectorAll("form.made").forEach(async (served) => {
  const address = `${location.pathname}${location.search} ${served.id}`;
  const form = (await asLeft(address)) ?? served;
  if (form !== served) {
    served.replaceWith(form);
    htmx.process(form);
  }
  follow(form, address);
  form.addEventListener("risus:dropped", () => location.reload());
});

// Real dice belong to one roll, and a note is written once.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (ctx.response?.status !== 200 || !form.matches("form")) return;
  if (form.matches("[data-clears]")) form.reset();
  if (form.matches(".made") && form.elements.dice) form.elements.dice.value = "";
});
