// Who is picked, and when the odds need asking again.
import { hide, show } from "../../frame/panel.js";
import { patiently } from "../../static/asking.js";

const pad = document.getElementById("pad");
const cards = document.getElementById("cards");
const sides = document.getElementById("sides");
const odds = document.getElementById("odds");
const { attacker, defender, dice, kind, secret, stranger } = pad.elements;
const swap = document.getElementById("swap");
const purpose = document.getElementById("purpose");
const stagedScene = () => document.querySelector("[data-staged]").dataset.staged;
const isGM = document.body.dataset.role === "gm";

let lastRoll = null;
let scene = stagedScene();

const cardOf = (id) => document.getElementById(`card-${id}`);
const idsIn = (field) => field.value.split(" ").filter(cardOf);
// After the result is painted, and once for a roll's reply and its news together.
const redrawSoon = patiently(async () => htmx.trigger(sides, "picked"), 40);
const replan = () => htmx.trigger(odds, "replan");

function showPicks() {
  const [first = [], second = []] = [idsIn(attacker), idsIn(defender)].filter((ids) => ids.length);
  const mayAct = isGM || first.every((id) => cardOf(id).matches(".mine"));
  [attacker.value, defender.value] = mayAct ? [first.join(" "), second.join(" ")] : ["", ""];
  const mode = !attacker.value ? "idle" : defender.value || stranger?.value.trim() ? kind.value : "roll";
  if (pad.dataset.mode !== mode) pad.dataset.mode = mode;
  (mode === "idle" ? hide : show)("pad");
  document.body.classList.toggle("picking", mode !== "idle");
  if (stranger) stranger.parentElement.hidden = Boolean(defender.value);
  if (swap) swap.hidden = !defender.value;
  dice.placeholder = defender.value && isGM ? "6 4 4 / 5 2 1" : "6 3 1";
  const roles = {};
  for (const id of idsIn(attacker)) roles[id] = defender.value ? "attacks" : "rolls";
  for (const id of idsIn(defender)) roles[id] = "defends";
  for (const card of cards.querySelectorAll(".card")) {
    const role = roles[card.dataset.id] ?? "";
    if ((card.dataset.role ?? "") === role) continue;
    card.dataset.role = role;
    card.querySelector(".pick").setAttribute("aria-pressed", Boolean(role));
  }
}

// These are folded away, so they must not outlast those for whom they were chosen.
function forgetGround() {
  const { contest, lend } = pad.elements;
  if (contest) contest.value = "";
  if (lend) lend.checked = false;
}

function pick(first = "", second = "") {
  const stays = (ids) => ids.split(" ").some((id) => [...idsIn(attacker), ...idsIn(defender)].includes(id));
  if (!(second && stays(first) && (!defender.value || stays(second)))) forgetGround();
  attacker.value = first;
  defender.value = second;
  dice.value = purpose.value = "";
  for (const input of pad.querySelectorAll("[name=stranger], .flat")) input.value = "";
  lastRoll = null;
  showPicks();
  pad.dispatchEvent(new Event("risus:picked"));
  htmx.trigger(sides, "picked");
}

function tapped(card) {
  const { id } = card.dataset;
  if (!isGM && !card.matches(".mine")) {
    const mine = attacker.value || cards.querySelector(".mine")?.dataset.id;
    return mine && pick(mine, id);
  }
  if (id === attacker.value && !defender.value) return pick();
  return isGM && attacker.value && !defender.value ? pick(attacker.value, id) : pick(id);
}

// On a phone the last result floats over the pad.
function uncover() {
  if (matchMedia("(width < 48rem)").matches) document.getElementById("result").replaceChildren();
}

cards.addEventListener("click", ({ target }) => {
  const card = target.closest(".pick")?.closest(".card");
  if (!card) return;
  uncover();
  tapped(card);
  if (defender.value) pad.focus({ preventScroll: true }); // by keyboard it is past all the cards
});
document.getElementById("to-choices").addEventListener("click", () => {
  uncover();
  (pad.getBoundingClientRect().top < innerHeight / 3 ? document.body : pad).scrollIntoView();
});

swap?.addEventListener("click", () => pick(defender.value, attacker.value));
document.getElementById("clear").addEventListener("click", () => pick());

export function step(input, by) {
  const stepped = Math.max(Number(input.min), Math.min(Number(input.max || Infinity), Number(input.value) + by));
  input.value = stepped || "";
  htmx.trigger(input, "input");
}

pad.addEventListener("click", ({ target }) => {
  if (target.dataset.step) step(target.parentElement.querySelector("input"), Number(target.dataset.step));
});

// A cliché cannot boost itself.
function tidyBoosts() {
  for (const box of sides.querySelectorAll(".boost input")) {
    box.parentElement.hidden = box.value === box.closest(".member").querySelector("[type=radio]:checked")?.value;
    if (box.parentElement.hidden) box.checked = false;
  }
}

function addAlly(select) {
  const [field, other] = select.dataset.side === "0" ? [attacker, defender] : [defender, attacker];
  const ids = new Set([...idsIn(field), ...idsIn(select)].filter((id) => !idsIn(other).includes(id)));
  field.value = [...ids].join(" ");
  select.value = "";
  pick(attacker.value, defender.value);
}

pad.addEventListener("input", ({ target }) => {
  if (target.matches(".ally")) return addAlly(target);
  if (target.name === "kind" || target === stranger) showPicks();
  // The mark belongs to the cliché, so the box follows the choice.
  if (target.name.startsWith("using-")) {
    target.closest(".member").querySelector("[name^=inappropriate]").checked = "inappropriate" in target.dataset;
    tidyBoosts();
  }
  // What each side would roll unasked depends on the kind of contest, which a Faith may decide.
  if (defender.value && (["kind", "contest"].includes(target.name) || target.matches(".first [name^=using-]"))) redrawSoon();
  if (![dice, secret, purpose].includes(target)) replan();
});

// Pumps, Lucky Shots and typed dice last one roll. The rest is likely to be wanted again.
function spend() {
  for (const input of pad.querySelectorAll("#sides [type=number], .flat")) input.value = "";
  dice.value = purpose.value = "";
  if (pad.dataset.mode === "attack") forgetGround(); // the fight keeps them from here on
  redrawSoon();
}

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.target === odds) odds.setAttribute("aria-busy", "true");
  ctx.follows = lastRoll; // an answer to an earlier question knows nothing of that roll
});

// Morphing would put every field back as the server drew it, so what was chosen here is carried across.
let chosen = [];
document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  if (ctx.target !== sides) return;
  const differs = (field) =>
    field.matches("[type=radio], [type=checkbox]") ? field.checked !== field.defaultChecked : field.value;
  chosen = [...sides.querySelectorAll("[name]:is(input, select)")].filter(differs);
  chosen = chosen.map(({ id, value, checked }) => ({ id, value, checked }));
});

function restoreChoices() {
  for (const field of sides.querySelectorAll("[type=radio], [type=checkbox]")) field.checked = field.defaultChecked;
  for (const { id, value, checked } of chosen) {
    const field = document.getElementById(id);
    if (!field?.matches("[type=radio], [type=checkbox]")) Object.assign(field ?? {}, { value });
    else if (field.value === value && (checked || field.type === "checkbox")) field.checked = checked;
  }
}

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target === odds) odds.removeAttribute("aria-busy");
  if (ctx.target === sides) {
    restoreChoices();
    if (ctx.follows === lastRoll) takeBack();
    tidyBoosts();
    replan();
  }
  if (["do/roll", "do/cast"].includes(ctx.request.action) && ctx.response.status < 400) {
    lastRoll = { entry: Number(ctx.target.firstElementChild?.dataset.entry), choices: allChoices() };
    spend();
  }
});

const allChoices = () => [...new FormData(pad)].filter(([name]) => !["dice", "magic"].includes(name));

function choose(choices) {
  const isChosen = (field) => choices.some(([name, value]) => name === field.name && value === field.value);
  for (const field of [...pad.elements].filter((one) => one.name)) {
    if (field.type === "checkbox") field.checked = isChosen(field);
    else if (field.type === "radio") field.checked ||= isChosen(field);
    else field.value = new Map(choices).get(field.name) ?? field.value;
  }
  if (pad.elements.contest?.value || pad.elements.lend?.checked || purpose.value) pad.querySelector("details").open = true;
  showPicks();
}

// Once a roll is undone, the pad is as it was for that roll.
function takeBack() {
  if (!(lastRoll?.entry > Number(document.getElementById("drawn-after")?.dataset.entry))) return;
  choose(lastRoll.choices);
  lastRoll = null;
}

pad.addEventListener("click", ({ target }) => {
  if (target.id !== "shoot-instead") return;
  const address = new URL(target.href);
  const suffix = `-${idsIn(attacker)[0]}`;
  for (const name of ["using", "pump", "lucky", "questing", "bonus", "boost"]) address.searchParams.delete(name);
  for (const field of sides.querySelectorAll(`input[name$="${suffix}"]:is([type=number], [data-name]:checked)`)) {
    if (field.value) address.searchParams.append(field.name.slice(0, -suffix.length), field.dataset.name ?? field.value);
  }
  target.setAttribute("href", `form${address.search}`);
});

// Once someone new has a card, the pad goes on with that.
const walkOns = () => [...cards.querySelectorAll(".walk-on")].map((card) => card.dataset.id);
let known = walkOns();

function takeUpWalkOns() {
  const fresh = walkOns().filter((id) => !known.includes(id));
  known = walkOns();
  if (!(fresh.length && stranger?.value && pad.dataset.mode === "attack")) return;
  [defender.value, stranger.value] = [fresh.join(" "), ""];
  redrawSoon();
}

// Routine play among other characters leaves this pad, and its odds, as they are.
function concernsPad({ entries, order, status, cards: changed }) {
  const involved = (id) => document.getElementById(id).matches(".out, :has(.out, .team, .pick[aria-pressed=true])");
  const grouped = sides.querySelector("#whole-mob") && Object.keys(changed).length;
  return !entries || order || status || grouped || Object.keys(changed).some(involved);
}

document.addEventListener("risus:changed", ({ detail: news }) => {
  if (scene !== (scene = stagedScene())) {
    pick();
    return isGM && document.querySelector("[data-staged] h2").scrollIntoView({ block: "nearest" });
  }
  takeUpWalkOns();
  showPicks();
  if (attacker.value && concernsPad(news)) redrawSoon();
});
