// The panels are asked in turn, since heavy odds cannot be called off once they have begun.
import { ask, patiently } from "./asking.js";

const lab = document.getElementById("lab");
const panels = [...lab.querySelectorAll("[data-ask]")];
const shown = new Map();

function fieldsOf(panel) {
  const forms = panel.dataset.reads.split(" ").map((name) => document.getElementById(`lab-${name}`));
  return String(new URLSearchParams(forms.flatMap((form) => [...new FormData(form)])));
}

const stale = () => panels.filter((panel) => shown.get(panel) !== fieldsOf(panel));

const refresh = patiently(async () => {
  for (let panel; ([panel] = stale()) && panel; ) {
    const fields = fieldsOf(panel);
    panel.replaceChildren(await ask(panel.dataset.ask, fields));
    shown.set(panel, fields);
    mark();
  }
}, 450);

const members = (side) => side.value.split(/ \+ |\n/).map((name) => name.trim()).filter(Boolean);

function mark() {
  const waiting = stale();
  for (const panel of panels) panel.setAttribute("aria-busy", waiting.includes(panel));
  for (const button of lab.querySelectorAll("[data-side]")) {
    button.setAttribute("aria-pressed", members(document.getElementById(button.dataset.side)).includes(button.value));
  }
}

function changed() {
  mark();
  refresh();
}

lab.addEventListener("input", changed);
lab.addEventListener("submit", (event) => event.preventDefault());
lab.addEventListener("click", ({ target }) => {
  const side = document.getElementById(target.dataset.side);
  if (!side) return;
  // The example makes way for the first character who is picked.
  const names = "example" in side.dataset && side.value === side.defaultValue ? [] : members(side);
  side.value = (names.includes(target.value) ? names.filter((name) => name !== target.value) : [...names, target.value]).join(" + ");
  changed();
});

// Play may have changed the characters, or the rules. The old answers stay up until the new ones come.
document.body.addEventListener("risus:changed", () => {
  shown.clear();
  refresh(1000);
});

mark();
refresh(0);
