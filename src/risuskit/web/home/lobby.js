// The host's campaigns, the invitation and the seats. All but the upload are plain forms.
import { all, byId, controls, first, inputOf, parse } from "../static/dom.js";

let sent = false;
addEventListener("pageshow", () => {
  sent = false;
});

document.addEventListener("submit", (event) => {
  if (!event.target.closest(".lobby")) return;
  const question = (all(event.target, "option:checked[data-confirm]").at(0) ?? event.submitter)?.dataset.confirm;
  // A double tap must not make two seats, or two campaigns.
  if (sent || (question && !confirm(question))) return event.preventDefault();
  sent = true;
  for (const input of controls(event.target, "[name=make_hero]")) input.value = question ? "1" : "";
  setTimeout(() => {
    sent = false;
  }, 10000);
  if (event.target.id === "restore") {
    event.preventDefault();
    restore(event.target);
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
    if (answer.ok) return location.assign(text);
    said[answer.status === 422 ? "innerHTML" : "textContent"] = text;
  } catch {
    said.textContent = "That could not be sent. Is the table still running?";
  }
  sent = false;
}

document.addEventListener("click", ({ target }) => {
  const link = target.previousElementSibling;
  if (!(target.matches("[data-copy]") && link instanceof HTMLInputElement)) return;
  link.select();
  // Plain http on a home network has no navigator.clipboard.
  target.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  setTimeout(() => {
    target.textContent = "Copy";
  }, 2000);
});

// Players appear as they join, unless the GM is in the middle of something there.
async function showPlayers() {
  const shown = byId("players");
  const busy = () =>
    shown.querySelector("details[open], :focus") || [...shown.querySelectorAll("select")].some((one) => one.value);
  if (shown.dataset.revision === document.body.dataset.revision || busy()) return;
  const answer = await fetch(`${document.body.dataset.base}seats`);
  const fresh = parse(await answer.text()).getElementById("players");
  if (fresh && !busy()) shown.replaceWith(fresh);
}

if (document.getElementById("players")) setInterval(() => showPlayers().catch(() => {}), 500);

// Faith is part of Ironsides, so it is ticked with it.
document.addEventListener("change", ({ target }) => {
  if (target.name === "rules" && target.value === "ironsides") inputOf(target.form, "faith").checked = true;
});
