// The panel at the foot of the page. It shows the pane that was opened last, and goes back when that one is closed.
import { all, byId } from "../static/dom.js";

/** @typedef {"question" | "result" | "pad" | "call" | "tray" | "advancing"} Pane */

const panel = byId("panel");
const panes = all(panel, "[data-pane]");
/** @type {Pane[]} */
let opened = [];
let mustAnswer = false;
const reminder = Object.assign(document.createElement("button"), { id: "reminder", className: "quiet", hidden: true });
reminder.dataset.shows = "question";
panel.prepend(reminder);

/** @returns {Pane | undefined} */
export const shown = () => (mustAnswer ? "question" : opened.at(-1));

function draw() {
  const top = shown();
  // Setting `hidden` again would have the page's styles worked out again.
  reminder.toggleAttribute("hidden", top === "question" || !reminder.textContent);
  panel.toggleAttribute("hidden", !top && !reminder.textContent);
  if ((panel.dataset.shows ?? "") === (top ?? "")) return;
  for (const pane of panes) pane.toggleAttribute("hidden", pane.dataset.pane !== top);
  panel.dataset.shows = top ?? "";
  document.dispatchEvent(new Event("risus:pane"));
}

/** @param {Pane} pane */
export function show(pane) {
  opened = [...opened.filter((one) => one !== pane), pane];
  draw();
}

/** @param {Pane} pane */
export function hide(pane) {
  opened = opened.filter((one) => one !== pane);
  draw();
}

/**
 * Keeps the question on top while it must be answered. Whatever was being set up comes back afterwards.
 * @param {boolean} is
 */
export function insist(is) {
  mustAnswer = is;
  draw();
}

/**
 * Keeps a line at the head of the panel, whichever pane shows, that leads back to what is waited for.
 * @param {string} text A blank takes it away.
 */
export function remind(text) {
  reminder.textContent = text;
  draw();
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-shows]:not(#panel)");
  if (opener) show(/** @type {Pane} */ (opener.getAttribute("data-shows")));
  const closed = target.closest("[data-hides]")?.closest("[data-pane]");
  if (closed) hide(/** @type {Pane} */ (closed.getAttribute("data-pane")));
});
