// The plan for a load arrives as a reply, and is opened as a dialog.
import { ask, patiently } from "../static/asking.js";
import { all, byId, encoded, first, inputOf } from "../static/dom.js";
import { patch } from "../static/patch.js";

const result = byId("result");

/** @param {HTMLFormElement} form */
function noteAnswers(form) {
  /** @type {Record<string, string[]>} */
  const answers = { accept: [], reject: [] };
  for (const { checked, dataset } of all(form, "[data-code]", HTMLInputElement)) {
    const { answer = "", code = "", step = "" } = dataset;
    if (checked) answers[answer].push(code);
    else if (["add", "change"].includes(step)) answers.reject.push(code);
  }
  for (const [name, codes] of Object.entries(answers)) inputOf(form, name).value = codes.join(" ");
}

/** @param {HTMLDialogElement} dialog */
function open(dialog) {
  const form = first(dialog, "form", HTMLFormElement);
  const verdict = first(form, ".verdict");
  const go = first(form, ".go", HTMLButtonElement);
  let changes = 0;

  const replan = patiently(async () => {
    const askedAfter = changes;
    const answer = await ask("plan", encoded(new FormData(form))).finally(() => {
      go.disabled = false;
    });
    if (changes !== askedAfter) return replan();
    const items = answer.getElementById("plan-items");
    if (items) patch(first(form, "#plan-items"), items, () => false);
    else verdict.replaceChildren(answer);
    noteAnswers(form);
  }, 0);

  form.addEventListener("change", ({ target }) => {
    for (const other of all(form, `[data-code="${target.dataset.code}"]`, HTMLInputElement))
      other.checked &&= other === target;
    changes += 1;
    verdict.replaceChildren();
    noteAnswers(form);
    go.disabled = true; // an answer may bring more items, which are to be seen first
    replan();
  });
  form.addEventListener("click", ({ target }) => target.dataset.does === "close" && dialog.close());
  form.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    if (ctx.response.status < 400) {
      for (const one of all(document, "dialog[open]", HTMLDialogElement)) one.close();
      return;
    }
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
  if (dialog instanceof HTMLDialogElement) open(dialog);
}).observe(result, { childList: true });
