// The panels are asked in turn, since heavy odds cannot be called off once they have begun.
import { ask, patiently } from "./asking.js";

const lab = document.getElementById("lab");
const panels = [...lab.querySelectorAll("[data-ask]")];
const sides = [...document.getElementById("lab-sides").querySelectorAll("textarea")];
const reset = document.getElementById("lab-reset");
const shown = new Map();
const KEPT = `lab ${location.pathname}`;

function fieldsOf(panel) {
  const forms = panel.dataset.reads.split(" ").map((name) => document.getElementById(`lab-${name}`));
  return String(new URLSearchParams(forms.flatMap((form) => [...new FormData(form)])));
}

const stale = () => panels.filter((panel) => shown.get(panel) !== fieldsOf(panel));

// The tactics of those who are still there stay as they were set.
function redraw(panel, fresh) {
  const focused = panel.contains(document.activeElement) && document.activeElement.id;
  for (const old of panel.querySelectorAll("input[id], select[id]")) {
    const same = fresh.getElementById(old.id);
    if (same?.outerHTML === old.outerHTML) same.replaceWith(old);
  }
  panel.replaceChildren(fresh);
  htmx.process(panel);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

const refresh = patiently(async () => {
  for (let panel; ([panel] = stale()) && panel; ) {
    const fields = fieldsOf(panel);
    redraw(panel, await ask(panel.dataset.ask, fields));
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

function remember() {
  const edited = sides.filter((side) => side.value !== side.defaultValue);
  localStorage.setItem(KEPT, JSON.stringify(Object.fromEntries(edited.map((side) => [side.name, side.value]))));
  reset.hidden = !edited.length;
}

function changed() {
  const isOwn = !document.getElementById("lab-preset").value;
  for (const blank of lab.querySelectorAll("[data-own]")) blank.textContent = isOwn ? blank.dataset.own : "As that edition has it";
  remember();
  mark();
  refresh();
}

lab.addEventListener("input", changed);
lab.addEventListener("submit", (event) => event.preventDefault());
lab.addEventListener("click", ({ target }) => {
  const tried = target.closest("[data-tries]")?.dataset.tries;
  if (tried) sides[1].value = tried;
  if (target === reset) sides[0].form.reset();
  if (tried || target === reset) return changed();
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

const kept = JSON.parse(localStorage.getItem(KEPT) ?? "{}");
for (const side of sides) if (!("asked" in side.dataset)) side.value = kept[side.name] ?? side.value;
remember();
mark();
refresh(0);
