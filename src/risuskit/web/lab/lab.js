// The form is the lab's whole state, and the address holds it. The sides are drawn again first, since odds can be slow.
import { ask, patiently } from "../static/asking.js";
import { byId, enclosing, encoded, first } from "../static/dom.js";
import { patch } from "../static/patch.js";

const form = byId("lab-sides", HTMLFormElement);
const answer = byId("lab-answer");
const fields = () => encoded(new FormData(form));

/** @type {import("../static/patch.js").Keeps} */
const isBeingTyped = (old, twin) => ["text", "number"].includes(old.type) && old.value === twin.value;

const redraw = patiently(async () => {
  const asked = fields();
  const fresh = await ask("lab-sides", asked);
  // A refusal has no fields, and is told in the answer.
  if (asked === fields() && fresh.querySelector("input")) patch(form, fresh, isBeingTyped);
}, 0);

let changes = 0;
const work = patiently(async () => {
  const asked = changes;
  const fresh = await ask("lab-answer", fields());
  if (asked !== changes) return;
  patch(answer, fresh);
  answer.setAttribute("aria-busy", "false");
}, 0);

/** @param {number} pause */
function changed(pause) {
  const filled = new URLSearchParams([...new URLSearchParams(fields())].filter(([, value]) => value));
  history.replaceState(null, "", `?${filled}`);
  answer.setAttribute("aria-busy", "true");
  changes += 1;
  redraw(pause);
  work(pause);
}

form.addEventListener("input", (event) => changed(event instanceof InputEvent ? 450 : 0));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { name, value } = button;
  const joiner = Object.assign(document.createElement("input"), { type: "hidden", name, value });
  if (name) first(enclosing(button, "section"), ".blank").before(joiner);
  else enclosing(button, ".entry").remove();
  changed(0);
});

// Play may have changed the characters, or the rules. The old answer stays up until the new one comes.
document.body.addEventListener("risus:changed", () => {
  redraw(500);
  work(500);
});
work();
