// The panels are asked in turn, since heavy odds cannot be called off once they have begun.
import { ask, patiently } from "../static/asking.js";
import { all, byId, encoded } from "../static/dom.js";
import { patch } from "../static/patch.js";

const lab = byId("lab");
const panels = all(lab, "[data-ask]");
const sides = all(byId("lab-sides"), "textarea", HTMLTextAreaElement);
const reset = byId("lab-reset");
/** @type {Map<HTMLElement, string>} */
const shown = new Map();
const KEPT = `lab ${location.pathname}`;

/** @param {HTMLElement} panel */
function fieldsOf(panel) {
  const forms = (panel.dataset.reads ?? "").split(" ").map((name) => byId(`lab-${name}`, HTMLFormElement));
  return forms
    .map((form) => encoded(new FormData(form)))
    .filter(Boolean)
    .join("&");
}

const stale = () => panels.filter((panel) => shown.get(panel) !== fieldsOf(panel));

/**
 * The tactics of those who are still there stay as they were set.
 * @type {import("../static/patch.js").Keeps}
 */
const isUnchanged = (old, twin) => old.outerHTML === twin.outerHTML;

const refresh = patiently(async () => {
  for (let [panel] = stale(); panel; [panel] = stale()) {
    const fields = fieldsOf(panel);
    patch(panel, await ask(panel.dataset.ask ?? "", fields), isUnchanged);
    shown.set(panel, fields);
    mark();
  }
}, 450);

/** @param {HTMLTextAreaElement} side */
const members = (side) =>
  side.value
    .split(/ \+ |\n/)
    .map((name) => name.trim())
    .filter(Boolean);

function mark() {
  const waiting = stale();
  for (const panel of panels) panel.setAttribute("aria-busy", String(waiting.includes(panel)));
  for (const button of all(lab, "[data-side]", HTMLButtonElement)) {
    const side = byId(button.dataset.side ?? "", HTMLTextAreaElement);
    button.setAttribute("aria-pressed", String(members(side).includes(button.value)));
  }
}

function remember() {
  const edited = sides.filter((side) => side.value !== side.defaultValue);
  localStorage.setItem(KEPT, JSON.stringify(Object.fromEntries(edited.map((side) => [side.name, side.value]))));
  reset.hidden = !edited.length;
}

function changed() {
  const isOwn = !byId("lab-preset", HTMLSelectElement).value;
  for (const blank of all(lab, "[data-own]"))
    blank.textContent = isOwn ? (blank.dataset.own ?? "") : "As that edition has it";
  remember();
  mark();
  refresh();
}

lab.addEventListener("input", changed);
lab.addEventListener("submit", (event) => event.preventDefault());
lab.addEventListener("click", ({ target }) => {
  const tried = target.closest("[data-tries]")?.getAttribute("data-tries");
  if (tried) sides[1].value = tried;
  if (target === reset) sides[0].form?.reset();
  if (tried || target === reset) return changed();
  const chip = target.closest("[data-side]");
  if (!(chip instanceof HTMLButtonElement && chip.dataset.side)) return;
  const side = byId(chip.dataset.side, HTMLTextAreaElement);
  // The example makes way for the first character who is picked.
  const names = "example" in side.dataset && side.value === side.defaultValue ? [] : members(side);
  side.value = (names.includes(chip.value) ? names.filter((name) => name !== chip.value) : [...names, chip.value]).join(
    " + ",
  );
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
