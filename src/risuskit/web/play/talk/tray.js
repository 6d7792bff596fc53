// The dice tray.

const tray = document.getElementById("tray");
const opener = document.getElementById("open-tray");
const formula = document.getElementById("formula");
let isThrown = false;

opener.addEventListener("click", () => {
  tray.hidden = !tray.hidden;
  opener.setAttribute("aria-expanded", !tray.hidden);
  if (tray.hidden) return;
  tray.dispatchEvent(new Event("opened"));
  tray.scrollIntoView({ block: "nearest" });
});

document.addEventListener("risus:changed", () => tray.hidden || tray.dispatchEvent(new Event("opened")));

// Tapping a die adds one to the last group if it is of that kind. After a throw it starts afresh.
tray.addEventListener("click", ({ target }) => {
  const { die } = target.dataset;
  if (!die) return;
  const before = isThrown ? "" : formula.value.trim();
  const same = before.match(new RegExp(`(\\d*)${die}$`));
  if (same) formula.value = `${before.slice(0, same.index)}${Number(same[1] || 1) + 1}${die}`;
  else formula.value = before ? `${before} + ${die}` : die;
  isThrown = false;
});

tray.addEventListener("htmx:after:request", ({ target, detail: { ctx } }) => {
  if (target.elements?.question && ctx.response.status < 400) target.elements.question.value = "";
});

formula.addEventListener("input", () => (isThrown = false));
formula.form.addEventListener("submit", () => (isThrown = true));
