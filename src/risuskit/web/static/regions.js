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
    region.replaceChildren(...fresh.childNodes);
    for (const { id } of opened) document.getElementById(id)?.setAttribute("open", "");
    htmx.process(region);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

const soon = patiently(catchUp, 30);
if (served.size) document.body.addEventListener("risus:changed", () => soon());
