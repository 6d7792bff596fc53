// Moving between entries by keyboard, and correcting one's own talk where it stands.
import { all, byId, first, inputOf } from "../../static/dom.js";

const log = byId("log");
/** @type {HTMLFormElement | null} */
let rewording = null;

/** Puts the form back in its entry, which may have been drawn again while it was being typed in. */
export function keepRewording() {
  if (!rewording || rewording.isConnected) return;
  const entry = document.getElementById(`entry-${inputOf(rewording, "stamp").value}`);
  entry?.classList.add("reworded");
  entry?.append(rewording);
  if (document.activeElement === document.body) first(rewording, "textarea").focus();
}

function stopRewording() {
  const entry = rewording?.parentElement;
  rewording?.remove();
  rewording = null;
  entry?.classList.remove("reworded");
  entry?.focus();
}

log.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement && target.dataset.rewords)) return;
  stopRewording();
  const blank = document.importNode(byId("rewording", HTMLTemplateElement).content, true);
  rewording = first(blank, "form", HTMLFormElement);
  const text = first(rewording, "textarea", HTMLTextAreaElement);
  [inputOf(rewording, "stamp").value, text.value] = [target.dataset.rewords, target.value];
  keepRewording();
  htmx.process(rewording);
  text.focus();
});

log.addEventListener("reset", stopRewording);
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement === rewording && ctx.response.status < 400) stopRewording();
});

log.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (rewording?.contains(target)) {
    if (key === "Enter" && (event.ctrlKey || event.metaKey)) rewording.requestSubmit();
    return key === "Escape" && stopRewording();
  }
  const step = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!step) return;
  const entries = all(log, ".entry").filter((entry) => entry.offsetHeight);
  const at = entries.findIndex((entry) => entry.contains(target));
  (at < 0 ? entries.at(-1) : entries[at + step])?.focus();
  event.preventDefault();
  event.stopPropagation();
});
