// The pages that are made of forms.
import "../static/filter.js";
import { asLeft, follow } from "./made.js";
import "../static/regions.js";
import { all, controls } from "../static/dom.js";

all(document, "form.made", HTMLFormElement).forEach(async (served) => {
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
  if (ctx.response?.status !== 200 || !(form instanceof HTMLFormElement)) return;
  if (form.matches("[data-clears]")) form.reset();
  for (const dice of controls(form, ".made [name=dice]")) dice.value = "";
});
