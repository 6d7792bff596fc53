// A made form follows what is typed into it: its choices narrow, and its working is asked again.
import { ask, patiently } from "./asking.js";

// A question may be heavy, and cannot be called off. A price is light, so it is asked at once.
const QUESTION_PAUSE_MS = 120;

function swap(old, fresh) {
  const focused = old.contains(document.activeElement);
  old.replaceWith(fresh);
  if (focused) fresh.querySelector("select, input, textarea")?.focus({ preventScroll: true });
}

function takeFields(form, answered) {
  for (const field of [...answered.querySelector("#renewed").children]) swap(document.getElementById(field.id), field);
  for (const field of answered.querySelectorAll("[data-offers]")) {
    const old = document.getElementById(field.id);
    if (old && old.dataset.offers !== field.dataset.offers) swap(old, field);
  }
  form.elements._subject.value = answered.dataset.subject;
}

export function follow(form) {
  const workings = form.querySelector(".workings");
  const filled = () => String(new URLSearchParams(new FormData(form)));
  const refresh = patiently(async () => {
    const sent = filled();
    const fresh = await ask("form", sent);
    if (sent !== filled() || !form.isConnected) return; // the next answer is on its way
    const answered = fresh.getElementById("answered");
    if (answered) takeFields(form, answered);
    if (!workings) return;
    const html = (fresh.querySelector(".workings") ?? fresh.firstElementChild)?.innerHTML ?? fresh.textContent;
    // The same words again would be read out again.
    if (html !== workings.innerHTML) workings.innerHTML = html;
    workings.setAttribute("aria-busy", "false");
    form.querySelector(".gist").textContent = answered?.dataset.gist ?? "";
  }, form.matches(".asks") ? QUESTION_PAUSE_MS : 0);
  form.addEventListener("input", () => {
    workings?.setAttribute("aria-busy", "true");
    refresh();
  });
  form.addEventListener("risus:stale", () => refresh());
  form.addEventListener("submit", (event) => event.preventDefault());
  // A browser cannot point at a fault inside a closed fold.
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
  refresh(0);
}

document.addEventListener("risus:changed", () => {
  for (const form of document.querySelectorAll("form.made")) form.dispatchEvent(new Event("risus:stale"));
});

document.addEventListener("click", ({ target }) => {
  if (!target.dataset?.another) return;
  const input = target.previousElementSibling.cloneNode(true);
  input.removeAttribute("id");
  input.value = "";
  input.setAttribute("aria-label", `${target.dataset.another} ${target.parentElement.children.length}`);
  target.before(input);
  input.focus();
});
