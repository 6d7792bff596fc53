// The tray, which shows one of its parts at a time: dice, tables or the oracle.
import { hide, show, shown } from "../../frame/panel.js";
import { all, byId, first } from "../../static/dom.js";

const tray = byId("tray");
const formula = byId("formula", HTMLInputElement);
const tables = byId("drawable");
const hasKeyboard = matchMedia("(hover: hover)");
let isRolled = false;

function catchUp() {
  if (shown() === "tray" && !byId("tray-tables").hidden) htmx.trigger(tables, "reread");
}

function begin() {
  catchUp();
  if (hasKeyboard.matches) first(tray, "form:not([hidden]) :is(input, select)").focus();
}

/** @param {Element} chip */
function press(chip) {
  for (const one of chip.parentElement?.querySelectorAll(".chip") ?? []) one.ariaPressed = String(one === chip);
}

/** Shows on each die how many of it there are. */
function count() {
  const groups = [...formula.value.matchAll(/(\d*)(d(?:\d+|%|F))/g)];
  for (const button of all(tray, "[data-die]")) {
    const own = groups.filter((group) => group[2] === button.dataset.die);
    const many = own.reduce((sum, group) => sum + Number(group[1] || 1), 0);
    Object.assign(first(button, ".badge"), { hidden: !many, textContent: many > 99 ? "99+" : many });
    button.classList.toggle("is-held", many > 0);
  }
}

/**
 * Adds one to the last group if it is of that kind. After a roll it starts afresh.
 * @param {string} die
 */
function add(die) {
  const before = isRolled ? "" : formula.value.trim();
  const same = before.match(new RegExp(`(\\d*)${die}$`));
  if (same) formula.value = `${before.slice(0, same.index)}${Number(same[1] || 1) + 1}${die}`;
  else formula.value = before ? `${before} + ${die}` : die;
  isRolled = false;
  count();
}

tray.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const [{ die, odds }, part] = [button.dataset, button.getAttribute("aria-controls")];
  if (die) add(die);
  if (odds || part) press(button);
  if (odds) byId("oracle-odds", HTMLInputElement).value = odds;
  if (!part) return;
  for (const form of all(tray, "form")) form.hidden = form.id !== part;
  first(tray, ".verdict").replaceChildren();
  begin();
});

tray.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  event.preventDefault();
  event.stopPropagation();
  hide("tray");
});

formula.addEventListener("input", () => {
  isRolled = false;
  count();
});

tray.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement === tables || ctx.response.status >= 400) return;
  if (ctx.sourceElement.id === "tray-dice") isRolled = true;
  if (ctx.sourceElement.id === "tray-oracle") {
    byId("oracle-question", HTMLInputElement).value = "";
    // Odds that were left over would turn the next open question into a yes or a no.
    first(tray, "[data-odds=even]").click();
  }
  hide("tray");
});

document.addEventListener("click", ({ target }) => target.closest("#to-passer-by") && byId("make-passer-by").click());
document.addEventListener("risus:changed", catchUp);
/** @param {string} part */
const chipOf = (part) => first(tray, `[aria-controls=tray-${part}]`);

export function openOracle() {
  show("tray");
  chipOf("oracle").click();
  byId("oracle-question").focus();
}

byId("open-tray").addEventListener("click", () => {
  // Where the oracle has a button of its own, this one is for dice.
  if (document.getElementById("open-oracle")?.offsetWidth && !byId("tray-oracle").hidden) chipOf("dice").click();
  else if (shown() === "tray") return hide("tray");
  show("tray");
  if (shown() === "tray") begin();
});
