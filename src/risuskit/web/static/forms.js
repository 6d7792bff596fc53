// A made form follows what is typed into it: its choices narrow, and its working is asked again.
import { ask, patiently } from "./asking.js";
import "./filter.js";
import "./regions.js";

function takeOffers(fresh) {
  for (const field of fresh.querySelectorAll("[data-offers]")) {
    const old = document.getElementById(field.id);
    if (!old || old.dataset.offers === field.dataset.offers) continue;
    const focused = old.contains(document.activeElement);
    old.replaceWith(field);
    if (focused) field.querySelector("select, input")?.focus({ preventScroll: true });
  }
}

for (const form of document.querySelectorAll("form.made")) {
  const workings = form.querySelector(".workings");
  const filled = () => String(new URLSearchParams(new FormData(form)));
  const refresh = patiently(async () => {
    const sent = filled();
    const fresh = await ask("form", sent);
    if (sent !== filled()) return; // the next answer is on its way
    takeOffers(fresh);
    if (!workings) return;
    const html = (fresh.querySelector(".workings") ?? fresh.firstElementChild)?.innerHTML ?? fresh.textContent;
    // The same words again would be read out again.
    if (html !== workings.innerHTML) workings.innerHTML = html;
    workings.setAttribute("aria-busy", "false");
    const gist = ["h4, .headline", ".bars tr"].map((part) => workings.querySelector(part)?.textContent.trim() ?? "");
    form.querySelector(".gist").textContent = gist[0].includes("%") ? gist[0] : gist.filter(Boolean).join(" · ");
  }, 120);
  form.addEventListener("input", () => {
    workings?.setAttribute("aria-busy", "true");
    refresh();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  // A browser cannot point at a fault inside a closed fold.
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
  document.body.addEventListener("risus:changed", () => refresh());
  refresh(0);
}

document.addEventListener("click", ({ target }) => {
  if (!target.dataset?.another) return;
  const input = target.previousElementSibling.cloneNode(true);
  input.removeAttribute("id");
  input.value = "";
  input.setAttribute("aria-label", `${target.dataset.another} ${target.parentElement.children.length}`);
  target.before(input);
  input.focus();
});

// Real dice belong to one roll, and a note is written once.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (ctx.response?.status !== 200 || !form.matches("form")) return;
  if (form.matches("[data-clears]")) form.reset();
  if (form.matches(".made") && form.elements.dice) form.elements.dice.value = "";
});
