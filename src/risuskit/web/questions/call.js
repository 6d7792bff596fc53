// The GM's call for a roll: who rolls, and what they need.
import { hide } from "../frame/panel.js";
import { ask } from "../static/asking.js";
import { all, byId, first, inputOf } from "../static/dom.js";

const form = byId("call", HTMLFormElement);
const callable = byId("callable");
const needs = byId("needs", HTMLFieldSetElement);
const byCliche = byId("by-cliche");
const tn = inputOf(form, "tn");

function draw() {
  const called = all(callable, "[data-calls]").filter((chip) => {
    const isCalled = chip.getAttribute("aria-pressed") === "true";
    chip.nextElementSibling?.toggleAttribute("disabled", !isCalled);
    return isCalled;
  });
  for (const one of all(needs, "[data-called]", HTMLFieldSetElement)) {
    one.hidden = one.disabled = !called.some((chip) => chip.dataset.calls === one.dataset.called);
  }
  for (const chip of all(form, "[data-target]")) {
    chip.setAttribute("aria-pressed", String(chip.dataset.target === tn.value));
  }
  for (const row of all(needs, ".need")) {
    const number = first(row, "[name=needs]", HTMLInputElement);
    number.readOnly = first(row, "[name=barred]", HTMLInputElement).checked;
    number.placeholder = number.readOnly ? "–" : tn.value;
  }
  byCliche.setAttribute("aria-expanded", String(!needs.hidden));
  const fields = new FormData(form);
  const hasOwn = fields.has("barred") || fields.getAll("needs").some(Boolean);
  const holding = [fields.has("secret") ? "secret" : "open", hasOwn ? "each" : "one"];
  for (const words of all(form, "[data-when]")) words.hidden = !holding.includes(words.dataset.when ?? "");
}

/** @param {string | undefined} target */
async function open(target) {
  tn.value = target ?? tn.value;
  form.focus({ preventScroll: true });
  const [chips, numbers] = (await ask("callable", "")).children;
  callable.replaceChildren(...chips.children);
  needs.replaceChildren(...(numbers?.children ?? []));
  draw();
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest('[data-shows="call"]:not(#panel)');
  // With the connection down, the masthead says so.
  if (opener) open(opener.getAttribute("data-tn") ?? undefined).catch(() => hide("call"));
});

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.dataset.calls) button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
  if (button.dataset.target) tn.value = button.dataset.target;
  if (button === byCliche) needs.hidden = needs.disabled = !needs.hidden;
  if ("others" in button.dataset) {
    const others = all(callable, "[data-calls][hidden]");
    for (const chip of others) chip.hidden = false;
    others[0].focus();
    button.remove();
  }
  draw();
});
form.addEventListener("input", draw);

form.addEventListener("keydown", ({ key }) => key === "Escape" && hide("call"));

form.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.status >= 400) return;
  hide("call");
  form.reset();
  needs.hidden = needs.disabled = true;
});
