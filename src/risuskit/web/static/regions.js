// Keeps each `data-live` part of a page in step with the game, and leaves alone those that have not changed.
import { isActing } from "./actions.js";
import { patiently } from "./asking.js";
import { restore } from "./drafts.js";

const served = new Map([...document.querySelectorAll("[data-live]")].map((region) => [region.id, region.innerHTML]));

function showOrphans(boxes) {
  const message = Object.assign(document.createElement("p"), { className: "refusal", textContent: "What you were editing has gone. This is what you had typed." });
  const slip = Object.assign(document.createElement("div"), { className: "clash" });
  slip.append(message, ...boxes);
  document.getElementById("result").replaceChildren(slip);
}

function redraw(region, fresh) {
  const focused = region.contains(document.activeElement) && document.activeElement.id;
  const opened = [...region.querySelectorAll("details[id][open]")];
  const typed = [...region.querySelectorAll("input[id], textarea[id]")].filter((one) => one.value !== one.defaultValue);
  region.replaceChildren(...fresh.childNodes);
  // The same box is put back, for the sake of its caret.
  for (const old of typed) {
    const twin = document.getElementById(old.id);
    if (twin) twin.replaceWith(Object.assign(old, { defaultValue: twin.defaultValue }));
  }
  restore(region);
  const orphans = typed.filter((one) => one.matches("textarea") && !one.isConnected);
  if (orphans.length) showOrphans(orphans.map((one) => Object.assign(one, { id: "", readOnly: true })));
  for (const { id } of opened) document.getElementById(id)?.setAttribute("open", "");
  htmx.process(region);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

let saves = 0;

async function catchUp() {
  const savesBefore = saves;
  const response = await fetch(location.href);
  if (!response.ok) return;
  const template = document.createElement("template");
  template.innerHTML = await response.text();
  // A form must still be there to hear that it was saved, and must not then be drawn as it was before.
  if (isActing() || saves !== savesBefore) return soon(100);
  for (const fresh of template.content.querySelectorAll("[data-live]")) {
    const region = document.getElementById(fresh.id);
    if (!region || served.get(fresh.id) === fresh.innerHTML) continue;
    served.set(fresh.id, fresh.innerHTML);
    redraw(region, fresh);
  }
  document.dispatchEvent(new Event("risus:redrawn"));
}

const soon = patiently(catchUp, 30);
if (served.size) document.body.addEventListener("risus:changed", () => soon());

document.addEventListener("risus:settled", ({ target }) => {
  if (!target.querySelector("input:not([type=hidden]), textarea, select")) return;
  saves += 1;
  served.delete(target.closest("[data-live]").id);
  soon();
});
