// The best move. It is slow to find, so it is asked only after the odds, and only when its answer could differ.
const pad = document.getElementById("pad");
const odds = document.getElementById("odds");
const advice = document.getElementById("advice");
let asked = "";

function question() {
  const mine = pad.elements.attacker.value;
  const weighed = /^(pump|lucky|questing|bonus|aim)-|^(dice|tn|secret|magic|for|plus|foe-plus)$/;
  const marked = pad.elements[`inappropriate-${mine}`]?.checked;
  const fields = [...new FormData(pad)].filter(([name]) => !weighed.test(name) && (marked || name !== `using-${mine}`));
  const picks = [...document.querySelectorAll("#status p, .card:has(.pick[aria-pressed=true])")];
  return JSON.stringify([fields, picks.map((one) => one.textContent)]);
}

function bestMove() {
  const { who, move } = advice.firstElementChild?.dataset ?? {};
  return move && { who, ...JSON.parse(move) };
}

function mark() {
  const move = bestMove();
  for (const radio of pad.querySelectorAll(".first .member:first-of-type [type=radio]")) {
    radio.parentElement.classList.toggle("starred", radio.dataset.name === move?.using);
  }
}

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target === odds && asked !== (asked = question())) {
    htmx.trigger(advice, "htmx:abort");
    advice.replaceChildren();
    if (pad.dataset.mode === "attack") htmx.trigger(advice, "advise");
  }
  if (ctx.target === advice || pad.contains(ctx.target)) mark();
});

advice.addEventListener("click", ({ target }) => {
  const move = target.matches("button") && bestMove();
  if (!move || move.who !== pad.elements.attacker.value) return;
  const fields = (name) => [...pad.querySelectorAll(`[name="${name}-${move.who}"]`)];
  fields("using").find((radio) => radio.dataset.name === move.using)?.click();
  for (const name of ["pump", "lucky", "questing", "aim"]) for (const field of fields(name)) field.value = move[name] || "";
  for (const box of fields("boost")) box.checked = move.boost.includes(box.dataset.name);
  if (target.value === "take") pad.requestSubmit();
  else htmx.trigger(odds, "replan");
});
