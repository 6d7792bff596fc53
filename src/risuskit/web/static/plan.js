// The plan for a load arrives as a reply, and is opened as a dialog.
import { ask, patiently } from "./asking.js";

const result = document.getElementById("result");

function noteAnswers(form) {
  const answers = { accept: [], reject: [] };
  for (const { checked, dataset } of form.querySelectorAll("[data-code]")) {
    if (checked) answers[dataset.answer].push(dataset.code);
    else if (["add", "change"].includes(dataset.step)) answers.reject.push(dataset.code);
  }
  for (const [name, codes] of Object.entries(answers)) form.elements[name].value = codes.join(" ");
}

function open(dialog) {
  const form = dialog.querySelector("form");
  const [verdict, go] = [".verdict", ".go"].map((selector) => form.querySelector(selector));
  let changes = 0;

  const replan = patiently(async () => {
    const askedAfter = changes;
    const answer = await ask("plan", new FormData(form)).finally(() => (go.disabled = false));
    if (changes !== askedAfter) return replan();
    const [items, focused] = [answer.getElementById("plan-items"), document.activeElement.id];
    if (items) form.querySelector("#plan-items").replaceWith(items);
    else verdict.replaceChildren(answer);
    document.getElementById(focused)?.focus();
    noteAnswers(form);
  }, 0);

  form.addEventListener("change", ({ target }) => {
    for (const other of form.querySelectorAll(`[data-code="${target.dataset.code}"]`)) other.checked &&= other === target;
    changes += 1;
    verdict.replaceChildren();
    noteAnswers(form);
    go.disabled = true; // an answer may bring more items, which are to be seen first
    replan();
  });
  form.addEventListener("click", ({ target }) => target.dataset.does === "close" && dialog.close());
  form.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    if (ctx.response.status < 400) return document.querySelectorAll("dialog[open]").forEach((one) => one.close());
    ctx.target = verdict;
    replan(); // the campaign may have changed
  });

  document.querySelector("body > #plan")?.remove();
  document.body.append(dialog);
  htmx.process(dialog);
  noteAnswers(form);
  dialog.showModal();
}

new MutationObserver(() => {
  const dialog = result.querySelector("#plan");
  if (dialog) open(dialog);
}).observe(result, { childList: true });
