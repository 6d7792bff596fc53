// Keeps each `data-live` part of a page in step with the game, and leaves alone those that have not changed.
import { patiently } from "./asking.js";

const served = new Map([...document.querySelectorAll("[data-live]")].map((region) => [region.id, region.innerHTML]));

async function catchUp() {
  const response = await fetch(location.href);
  if (!response.ok) return;
  const template = document.createElement("template");
  template.innerHTML = await response.text();
  for (const fresh of template.content.querySelectorAll("[data-live]")) {
    const region = document.getElementById(fresh.id);
    if (!region || served.get(fresh.id) === fresh.innerHTML) continue;
    served.set(fresh.id, fresh.innerHTML);
    const focused = region.contains(document.activeElement) && document.activeElement.id;
    const opened = [...region.querySelectorAll("details[id][open]")];
    const unsaved = [...region.querySelectorAll("input[id], textarea[id]")].filter((one) => one.value !== one.defaultValue);
    region.replaceChildren(...fresh.childNodes);
    for (const old of unsaved) document.getElementById(old.id)?.replaceWith(old);
    for (const { id } of opened) document.getElementById(id)?.setAttribute("open", "");
    htmx.process(region);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
  document.dispatchEvent(new Event("risus:redrawn"));
}

// What has been saved is no longer being typed, and follows the game again.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (ctx.response?.status !== 200 || !form.matches("[data-live] form:not([data-clears]), form[data-live]")) return;
  for (const one of form.querySelectorAll("input[id], textarea[id]")) one.defaultValue = one.value;
});

const soon = patiently(catchUp, 30);
if (served.size) document.body.addEventListener("risus:changed", () => soon());
