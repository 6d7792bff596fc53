// Who is picked, and when the odds need asking again.
const pad = document.getElementById("pad");
const cards = document.getElementById("cards");
const sides = document.getElementById("sides");
const { attacker, defender, dice, tn } = pad.elements;

const replan = () => htmx.trigger("#odds", "replan");
const present = (id) => id && document.getElementById(`card-${id}`);

export function showPicks() {
  [attacker.value = "", defender.value = ""] = [attacker.value, defender.value].filter(present);
  pad.dataset.mode = defender.value ? "attack" : attacker.value ? "roll" : "idle";
  dice.placeholder = defender.value ? "6 4 4 / 5 2 1" : "6 3 1";
  const roles = { [attacker.value]: defender.value ? "attacks" : "rolls", [defender.value]: "defends" };
  for (const card of cards.children) {
    const role = roles[card.dataset.id];
    card.dataset.role = role ?? "";
    card.querySelector(".pick").setAttribute("aria-pressed", Boolean(role));
  }
}

function pick(first = "", second = "") {
  attacker.value = first;
  defender.value = second;
  dice.value = "";
  showPicks();
  htmx.trigger(document.body, "picked");
}

cards.addEventListener("click", ({ target }) => {
  const id = target.closest(".pick")?.closest(".card").dataset.id;
  if (!id) return;
  if (!attacker.value || defender.value) return pick(id);
  if (id === attacker.value) return pick();
  pick(attacker.value, id);
  // The pad is next: on a phone it is below the cards, and by keyboard it is past all of them.
  pad.focus({ preventScroll: true });
  if (pad.getBoundingClientRect().top > innerHeight / 2) pad.scrollIntoView();
});

document.getElementById("swap").addEventListener("click", () => pick(defender.value, attacker.value));
document.getElementById("clear").addEventListener("click", () => pick());

pad.addEventListener("input", ({ target }) => {
  // The mark belongs to the cliché, so the box follows the choice.
  if (target.type === "radio") {
    target.closest(".side").querySelector("[type=checkbox]").checked = "inappropriate" in target.dataset;
  }
  if (target !== dice) replan();
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target === sides) replan();
  if (ctx.sourceElement !== pad || ctx.response.status >= 400) return;
  // Pumps, Lucky Shots and real dice last one roll. The rest is likely to be wanted again.
  const target = tn.value;
  const chosen = pad.dataset.mode === "roll" ? sides.querySelector("[type=radio]:checked") : null;
  pad.reset();
  tn.value = target;
  if (chosen) chosen.click();
  htmx.trigger(document.body, "picked");
});
