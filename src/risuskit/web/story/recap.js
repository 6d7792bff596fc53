// The recap's editor. A fresh draft goes only into the box, and what was there is kept until it is put back.
import { all, parse } from "../static/dom.js";
import { keep, kept } from "../static/drafts.js";
import "../static/regions.js";

/** @param {HTMLFormElement} form */
const nameOf = (form) => `before the draft in ${form.id}`;

function offerPuttingBack() {
  for (const form of all(document, ".recap-editor", HTMLFormElement)) {
    form.querySelector("[data-puts-back]")?.toggleAttribute("hidden", !kept(nameOf(form)));
    // A redraw keeps the box, but not the form's note that it has been typed in.
    const box = form.querySelector("textarea");
    form.classList.toggle("drafted", box?.value !== box?.defaultValue);
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} text
 * @param {boolean} isDraft
 */
function fill(form, text, isDraft) {
  const box = form.querySelector("textarea");
  if (!box) return;
  const isOwn = box.value.trim() && box.value !== text && box.value !== kept(`last draft in ${form.id}`);
  if (isOwn || !isDraft) keep(nameOf(form), isOwn ? box.value : null);
  if (isDraft) keep(`last draft in ${form.id}`, text);
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  offerPuttingBack();
}

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form =
    ctx.sourceElement.matches("[data-redrafts]") && document.getElementById(ctx.sourceElement.id)?.closest("form");
  if (!form) return;
  if (ctx.response.status === 200) fill(form, parse(ctx.text).querySelector("pre")?.textContent ?? "", true);
  else ctx.swap = "innerHTML";
});

document.addEventListener("click", ({ target }) => {
  const form = target.closest("[data-puts-back]")?.closest("form");
  if (!form) return;
  fill(form, kept(nameOf(form)) ?? "", false);
  form.querySelector("textarea")?.focus();
});

document.addEventListener("risus:redrawn", offerPuttingBack);
offerPuttingBack();
