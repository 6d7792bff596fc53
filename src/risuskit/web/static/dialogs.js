// The dialogs: pasting stat blocks, editing a number where it stands, amending, and the list of shortcuts.
import { readSoFar } from "./reading.js";

const editor = document.getElementById("editor");
const MARGIN = 8;

function open(dialog) {
  if (dialog.id !== "paste") dialog.querySelector(".verdict")?.replaceChildren();
  dialog.showModal();
  dialog.dispatchEvent(new Event("opened"));
}

function edit(button) {
  const { name, what, now, whole, full } = button.dataset;
  const card = button.closest(".card");
  editor.querySelector("h2").textContent = `${card.querySelector("h3").textContent}: ${name}`;
  editor.querySelectorAll("form").forEach((form, at) => {
    form.elements.who.value = card.dataset.id;
    [form.elements.what.value, form.elements.value.value] = at ? [whole, full] : [what, now];
    form.hidden = !form.elements.what.value;
    form.dataset.seen = document.body.dataset.revision;
  });
  open(editor);
  const { right, bottom } = button.getBoundingClientRect();
  const within = (wanted, room) => `${Math.max(MARGIN, Math.min(wanted, room - MARGIN))}px`;
  editor.style.left = within(right - editor.offsetWidth / 2, innerWidth - editor.offsetWidth);
  editor.style.top = within(bottom, innerHeight - editor.offsetHeight);
  editor.querySelector("[name=value]").select();
}

function rollToAmend([whose, faces]) {
  const row = document.getElementById("amended-roll").content.cloneNode(true);
  row.querySelector("span").textContent = whose;
  for (const input of row.querySelectorAll("input")) input.value = faces;
  return row;
}

function correct(button) {
  const dialog = document.getElementById("correct");
  const { stamp, text } = dialog.querySelector("form").elements;
  [stamp.value, text.value] = [button.dataset.stamp, button.value];
  open(dialog);
}

function amend(button) {
  const dialog = document.getElementById("amend");
  const form = dialog.querySelector("form");
  form.dataset.seen = button.dataset.seen;
  form.dataset.read = readSoFar();
  form.elements.line.value = `${button.value} `;
  document.getElementById("amended-rolls").replaceChildren(...JSON.parse(button.dataset.rolls).map(rollToAmend));
  open(dialog);
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.tn) document.querySelector("#call [name=tn]").value = target.dataset.tn;
  if (target.dataset.opens) open(document.getElementById(target.dataset.opens));
  else if ("closes" in target.dataset) target.closest("dialog").close();
  else if (target.matches("button.number")) edit(target);
  else if (target.id === "amend-last") amend(target);
  else if (target.matches(".correct")) correct(target);
});

// Its backdrop is the only part of it that a press can reach outside its box.
editor.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = editor.getBoundingClientRect();
  if (x < left || x > right || y < top || y > bottom) editor.close();
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  const dialog = form.matches("form") && form.closest("dialog");
  if (!dialog || dialog.id === "review") return;
  if (ctx.response.status >= 400) {
    ctx.target = dialog.querySelector(".verdict");
    return;
  }
  dialog.close();
  form.reset();
  dialog.querySelector(".verdict")?.replaceChildren();
});
