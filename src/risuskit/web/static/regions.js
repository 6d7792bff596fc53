// Keeps each `data-live` part of a page in step with the game, and leaves alone those that have not changed.
import { isActing } from "../frame/actions.js";
import { patiently } from "./asking.js";
import { all, byId, parse } from "./dom.js";
import { restore } from "./drafts.js";
import { isTyped, patch } from "./patch.js";

// htmx has already marked its forms, and that is no reason to redraw them.
const served = new Map(
  all(document, "[data-live]").map(({ id, innerHTML }) => [id, innerHTML.replaceAll(' data-htmx-powered="true"', "")]),
);

/** @param {Control[]} boxes */
function showOrphans(boxes) {
  const message = Object.assign(document.createElement("p"), {
    className: "refusal",
    textContent: "What you were editing has gone. This is what you had typed.",
  });
  const slip = Object.assign(document.createElement("div"), { className: "clash" });
  slip.append(message, ...boxes);
  byId("result").replaceChildren(slip);
}

/**
 * @param {HTMLElement} region
 * @param {Element} fresh
 */
function redraw(region, fresh) {
  const contents = new DocumentFragment();
  contents.append(...fresh.childNodes);
  const { orphans } = patch(region, contents);
  restore(region);
  const lost = orphans.filter((one) => one.matches("textarea") && isTyped(one));
  if (lost.length) showOrphans(lost.map((one) => Object.assign(one, { id: "", readOnly: true })));
}

let saves = 0;

/** @returns {Promise<void>} */
async function catchUp() {
  const savesBefore = saves;
  const response = await fetch(location.href);
  if (!response.ok) return;
  const page = parse(await response.text());
  // A form must still be there to hear that it was saved, and must not then be drawn as it was before.
  if (isActing() || saves !== savesBefore) return soon(100);
  for (const fresh of page.querySelectorAll("[data-live]")) {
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
  served.delete(target.closest("[data-live]")?.id ?? "");
  soon();
});
