// Keeps each `data-live` part of a page in step with the game, and leaves alone those that have not changed.
// The attribute's value, if it has one, names what the part shows. What was typed for another thing is kept as a draft.
import { isActing } from "../frame/actions.js";
import { patiently } from "./asking.js";
import { all, parse } from "./dom.js";
import { restore, showOrphans } from "./drafts.js";
import { patch } from "./patch.js";

// htmx has already marked its forms, and that is no reason to redraw them.
const served = new Map(
  all(document, "[data-live]").map(({ id, innerHTML }) => [id, innerHTML.replaceAll(' data-htmx-powered="true"', "")]),
);

/**
 * @param {HTMLElement} region
 * @param {Element} fresh
 */
function redraw(region, fresh) {
  const contents = new DocumentFragment();
  contents.append(...fresh.childNodes);
  const subject = fresh.getAttribute("data-live") ?? "";
  if (region.dataset.live !== subject) region.replaceChildren();
  region.dataset.live = subject;
  const { orphans } = patch(region, contents);
  restore(region);
  showOrphans(orphans);
}

let saves = 0;

/** @returns {Promise<void>} */
async function catchUp() {
  const savesBefore = saves;
  const address = location.href;
  const response = await fetch(address);
  if (!response.ok) return;
  const page = parse(await response.text());
  // A form must still be there to hear that it was saved, and must not then be drawn as it was before.
  if (isActing() || saves !== savesBefore || address !== location.href) return redrawSoon(100);
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const region = document.getElementById(fresh.id);
    if (
      !region ||
      (served.get(fresh.id) === fresh.innerHTML && region.dataset.live === fresh.getAttribute("data-live"))
    )
      continue;
    served.set(fresh.id, fresh.innerHTML);
    redraw(region, fresh);
  }
  document.dispatchEvent(new Event("risus:redrawn"));
}

export const redrawSoon = patiently(catchUp, 30);
if (served.size) document.body.addEventListener("risus:changed", () => redrawSoon());

document.addEventListener("risus:settled", ({ target }) => {
  if (!target.querySelector("input:not([type=hidden]), textarea, select")) return;
  saves += 1;
  served.delete(target.closest("[data-live]")?.id ?? "");
  redrawSoon();
});
