// The host's campaigns, the invitation and the seats. All but the upload are plain forms.

let sent = false;
addEventListener("pageshow", () => { sent = false; });

document.addEventListener("submit", (event) => {
  if (!event.target.closest(".hall")) return;
  const question = (event.target.querySelector("option:checked[data-confirm]") ?? event.submitter)?.dataset.confirm;
  // A double tap must not make two seats, or two campaigns.
  if (sent || (question && !confirm(question))) return event.preventDefault();
  sent = true;
  if (event.target.elements.make_hero) event.target.elements.make_hero.value = question ? "1" : "";
  setTimeout(() => { sent = false; }, 10000);
  if (event.target.id === "restore") {
    event.preventDefault();
    restore(event.target);
  }
});

async function restore(form) {
  const [file] = form.querySelector("input").files;
  const said = form.querySelector("[role=alert]");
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
  if (!target.matches("[data-copy]")) return;
  target.previousElementSibling.select();
  // Plain http on a home network has no navigator.clipboard.
  target.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  setTimeout(() => { target.textContent = "Copy"; }, 2000);
});

// Players appear as they join, unless the GM is in the middle of something there.
async function showPlayers() {
  const shown = document.getElementById("players");
  const busy = () => shown.querySelector("details[open], :focus") || [...shown.querySelectorAll("select")].some((one) => one.value);
  if (shown.dataset.revision === document.body.dataset.revision || busy()) return;
  const answer = await fetch(`${document.body.dataset.base}seats`);
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("players");
  if (fresh && !busy()) shown.replaceWith(fresh);
}

if (document.getElementById("players")) setInterval(() => showPlayers().catch(() => {}), 500);

// Faith is part of Ironsides, so it is ticked with it.
document.addEventListener("change", ({ target }) => {
  if (target.name === "rules" && target.value === "ironsides") target.form.elements.faith.checked = true;
});
