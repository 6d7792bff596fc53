// A made form follows what is typed into it: its choices narrow, and its working is asked again.
import { ask, patiently } from "../static/asking.js";
import { all, byId, controls, encoded, first, inputOf } from "../static/dom.js";
import { keep, kept } from "../static/drafts.js";
import { patch } from "../static/patch.js";

// A question may be heavy, and cannot be called off. A price is light, so it is asked at once.
const QUESTION_PAUSE_MS = 120;
const TYPING = ":is([type=text], [type=number], textarea):focus";

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function swap(old, fresh) {
  // The server has drawn it from what was typed.
  const { lostFocus } = patch(old, fresh, () => false);
  if (lostFocus) controls(fresh, "select, input, textarea").at(0)?.focus({ preventScroll: true });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} answered
 */
function takeFields(form, answered) {
  // Other fields suit it now. The box that is being typed in is kept, for the sake of its caret.
  for (const entries of all(answered, ".entries")) {
    patch(first(form, ".entries"), entries, (old, twin) => old.matches(TYPING) && old.value.trim() === twin.value);
  }
  for (const field of all(answered, "#renewed > *")) swap(byId(field.id), field);
  for (const field of all(answered, "[data-offers]")) {
    const old = document.getElementById(field.id);
    if (old && old.dataset.offers !== field.dataset.offers) swap(old, field);
  }
  inputOf(form, "_subject").value = answered.dataset.subject ?? "";
  first(form, ".was").replaceWith(first(answered, ".was"));
}

/**
 * The form as it was when it was left unsent at an address, if it was.
 * @param {string} address
 */
export async function asLeft(address, more = "") {
  const fields = kept(address);
  if (!fields) return null;
  return all(await ask("form-as-left", fields + more), "form.made", HTMLFormElement).at(0);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} address
 * @param {() => string} filled
 */
function keepDraft(form, address, filled) {
  const forget = () => keep(address, null);
  form.addEventListener("input", () => keep(address, filled()));
  form.addEventListener("risus:redrawn", () => kept(address) && keep(address, filled()));
  form.addEventListener("risus:dropped", forget);
  form.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    if (ctx.response.status !== 200 || ctx.text.includes('class="refusal"')) return;
    forget();
    form.querySelector(".left")?.remove();
    if (!form.querySelector("[name^=_was-]")) return;
    // What it edits has new values now, and no subject is this one, so they are all asked for.
    first(form, ".was").replaceChildren();
    inputOf(form, "_subject").value = " ";
    form.dispatchEvent(new Event("risus:stale"));
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {string} address
 */
export function follow(form, address) {
  const workings = form.querySelector(".workings");
  const filled = () => encoded(new FormData(form));
  const refresh = patiently(
    async () => {
      const sent = filled();
      const fresh = await ask("form", sent);
      if (sent !== filled() || !form.isConnected) return; // the next answer is on its way
      const answered = fresh.getElementById("answered");
      if (answered) takeFields(form, answered);
      form.dispatchEvent(new Event("risus:redrawn"));
      if (!workings) return;
      const html = (fresh.querySelector(".workings") ?? fresh.firstElementChild)?.innerHTML ?? fresh.textContent;
      // The same words again would be read out again.
      if (html !== workings.innerHTML) workings.innerHTML = html;
      workings.setAttribute("aria-busy", "false");
      for (const gist of all(form, ".gist")) gist.textContent = answered?.dataset.gist ?? "";
    },
    form.matches(".asks") ? QUESTION_PAUSE_MS : 0,
  );
  form.addEventListener("input", () => {
    workings?.setAttribute("aria-busy", "true");
    refresh();
  });
  form.addEventListener("risus:stale", () => refresh());
  if (!form.matches(".asks")) keepDraft(form, address, filled);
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
  const input = target.previousElementSibling?.cloneNode(true);
  if (!(input instanceof HTMLElement && "value" in input)) return;
  input.removeAttribute("id");
  input.value = "";
  input.setAttribute("aria-label", `${target.dataset.another} ${target.parentElement?.children.length}`);
  target.before(input);
  input.focus();
});
