// Magic on the pad. It is priced after the odds, which most taps are for.
const pad = document.getElementById("pad");
const spells = document.getElementById("spells");
const opener = document.getElementById("to-magic");
const { attacker, defender, magic } = pad.elements;
let pricedFor = "";

const picks = () => `${attacker.value}/${defender.value}`;

function open(isOpen) {
  magic.value = isOpen ? "on" : "";
  opener.setAttribute("aria-expanded", isOpen);
}

opener.addEventListener("click", () => {
  open(!magic.value);
  htmx.trigger(spells, "price");
});

// These ask for no new price, so a link to a form learns them as it is followed.
spells.addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (!link) return;
  const query = new URLSearchParams(link.search);
  const typed = new FormData(pad);
  for (const name of ["secret", "for", "dice"]) query.set(name, typed.get(name) ?? "");
  link.setAttribute("href", `form?${query}`);
});

// The long list has done its work, and would hide the result or a question on a phone.
spells.addEventListener("click", ({ target }) => {
  if (!target.closest("#kinds li")) return;
  open(false);
  htmx.trigger(spells, "price");
});

// A button that was priced for other people must not be there to tap.
pad.addEventListener("risus:picked", () => {
  if (picks() !== pricedFor) spells.replaceChildren();
  if (!pricedFor.startsWith(`${attacker.value}/`)) open(false);
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target?.id === "odds") htmx.trigger(spells, "price");
  if (ctx.target !== spells) return;
  pricedFor = picks();
  opener.hidden = !spells.querySelector(".spells");
});

// On a phone the spells and Roll are fixed at the foot of the screen, and the rest keeps clear of them.
new ResizeObserver(([{ borderBoxSize: [size] }]) => {
  const isTall = size.blockSize > 110 && matchMedia("(width < 48rem)").matches;
  if (isTall) document.body.style.setProperty("--trigger", `${size.blockSize}px`);
  else document.body.style.removeProperty("--trigger");
}).observe(document.getElementById("trigger"));
