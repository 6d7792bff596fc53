// Who is picked, and when the odds need asking again.
const pad = document.getElementById("pad");
const cards = document.getElementById("cards");
const sides = document.getElementById("sides");
const odds = document.getElementById("odds");
const { attacker, defender, dice, kind, secret } = pad.elements;
const isGM = document.body.dataset.role === "gm";

const cardOf = (id) => document.getElementById(`card-${id}`);
const idsIn = (field) => field.value.split(" ").filter(cardOf);
const replan = () => htmx.trigger(odds, "replan");

function showPicks() {
  const [first = [], second = []] = [idsIn(attacker), idsIn(defender)].filter((ids) => ids.length);
  const mayAct = isGM || first.every((id) => cardOf(id).matches(".mine"));
  [attacker.value, defender.value] = mayAct ? [first.join(" "), second.join(" ")] : ["", ""];
  pad.dataset.mode = defender.value ? kind.value : attacker.value ? "roll" : "idle";
  dice.placeholder = defender.value && isGM ? "6 4 4 / 5 2 1" : "6 3 1";
  const roles = {};
  for (const id of idsIn(attacker)) roles[id] = defender.value ? "attacks" : "rolls";
  for (const id of idsIn(defender)) roles[id] = "defends";
  for (const card of cards.children) {
    const role = roles[card.dataset.id];
    card.dataset.role = role ?? "";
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
  dice.value = "";
  showPicks();
  htmx.trigger(sides, "picked");
}

// The pad is next: on a phone it is below the cards, and by keyboard it is past all of them.
function goToPad() {
  pad.focus({ preventScroll: true });
  if (pad.getBoundingClientRect().top < innerHeight / 2) return;
  document.getElementById("result").replaceChildren(); // it would cover the pad
  pad.scrollIntoView();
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

cards.addEventListener("click", ({ target }) => {
  const card = target.closest(".pick")?.closest(".card");
  if (!card) return;
  tapped(card);
  if (defender.value) goToPad();
});

document.getElementById("swap")?.addEventListener("click", () => pick(defender.value, attacker.value));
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
    box.parentElement.hidden = box.value === box.closest(".side").querySelector("[type=radio]:checked")?.value;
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
  if (target.name === "kind") showPicks();
  // The mark belongs to the cliché, so the box follows the choice.
  if (target.name.startsWith("using-")) {
    target.closest(".side").querySelector("[name^=inappropriate]").checked = "inappropriate" in target.dataset;
    tidyBoosts();
  }
  if (target !== dice && target !== secret) replan();
});

// Pumps, Lucky Shots and typed dice last one roll. The rest is likely to be wanted again.
function spend() {
  for (const input of sides.querySelectorAll("[type=number]")) input.value = "";
  dice.value = "";
  if (pad.dataset.mode === "attack") forgetGround(); // the fight keeps them from here on
  htmx.trigger(sides, "picked");
}

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.target === odds) odds.setAttribute("aria-busy", "true");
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
    tidyBoosts();
    replan();
  }
  if (ctx.request.action === "do/roll" && ctx.response.status < 400) spend();
});

// Routine play among other characters leaves this pad, and its odds, as they are.
function concernsPad({ entries, order, status, cards: changed }) {
  const involved = (id) => document.getElementById(id).matches(".out, :has(.team, .pick[aria-pressed=true])");
  const grouped = sides.querySelector("#whole-mob") && Object.keys(changed).length;
  return !entries || order || status || grouped || Object.keys(changed).some(involved);
}

document.addEventListener("risus:changed", ({ detail: news }) => {
  showPicks();
  if (attacker.value && concernsPad(news)) htmx.trigger(sides, "picked");
});
