// The host's campaigns, joining and the Players page. All but the upload are plain forms.
import "../play/dialogs.js";
import "../static/menus.js";
import { controls, first, inputOf } from "../static/dom.js";

const RESEND_MS = 10000;
const LOOK_MS = 1000;
const STILL_WAITING = 204;
let sent = false;
const allowSending = () => {
  sent = false;
};
addEventListener("pageshow", allowSending);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("main form[method=post]")) return;
  const question = event.submitter?.dataset.confirm;
  // A double tap must not make two players, or two campaigns.
  if (sent || (question && !confirm(question))) return event.preventDefault();
  sent = true;
  setTimeout(allowSending, RESEND_MS);
  for (const input of controls(form, "[name=make_hero]")) input.value = question ? "1" : "";
  if (form.closest("#restore")) {
    event.preventDefault();
    restore(form);
  }
});

/** @param {HTMLFormElement} form */
async function restore(form) {
  const [file] = first(form, "input", HTMLInputElement).files ?? [];
  const said = first(form, "[role=alert]");
  said.textContent = "Reading it…";
  try {
    const answer = await fetch(`${form.action}?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
    const text = await answer.text();
    const warning = answer.headers.get("Risus-Warning");
    if (warning) alert(warning);
    if (answer.ok) return location.assign(text);
    said[answer.status === 422 ? "innerHTML" : "textContent"] = text;
  } catch {
    said.textContent = "That could not be sent. Is the table still running?";
  }
  allowSending();
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement && target.dataset.renames)) return;
  const form = first(document, "#rename form", HTMLFormElement);
  form.action = target.dataset.renames;
  Object.assign(inputOf(form, "name"), { value: target.value }).select();
});

// Faith is part of Ironsides, so it is ticked with it.
document.addEventListener("change", ({ target }) => {
  if (target.name === "rules" && target.value === "ironsides") inputOf(target.form, "faith").checked = true;
});

// A returning player's page goes on by itself once the GM has answered.
async function awaitAnswer() {
  const answer = await fetch("waiting").catch(() => null);
  if (answer && answer.status !== STILL_WAITING && answer.status < 429) location.reload();
  else setTimeout(awaitAnswer, LOOK_MS);
}
if (document.querySelector("[data-awaits-gm]")) awaitAnswer();

// After a change to a player, their fold is open again.
const changed = document.getElementById(location.hash.slice(1));
if (changed instanceof HTMLDetailsElement) changed.open = true;
