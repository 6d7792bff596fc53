// What is spent on a roll, and the odds that follow from it.
import { ask, patiently } from "../static/asking.js";
import { all, byId, encoded, first, inputOf } from "../static/dom.js";

/** @type {HTMLFormElement | null} */
let question = null;

const askOdds = patiently(async () => {
  const form = question;
  const place = form?.querySelector("[data-priced]");
  if (!form || !place) return;
  const name = place.getAttribute("data-priced") ?? "";
  const odds = await ask(name, encoded(new FormData(form)));
  if (name !== "cliche-odds") return place.replaceChildren(odds);
  const priced = new Map(all(odds, "[data-odds]").map((one) => [one.dataset.odds, one.childNodes]));
  for (const slot of all(place, "[data-odds]")) slot.replaceChildren(...(priced.get(slot.dataset.odds) ?? []));
  for (const button of all(form, "[data-advises]")) button.hidden = !odds.querySelector("[data-advises]");
}, 0);

/**
 * Shows what the question in view is to spend, and asks for its odds.
 * @param {HTMLFormElement} form
 */
export function price(form) {
  for (const button of all(form, "[data-spends]")) {
    const spent = inputOf(form, button.dataset.spends ?? "").valueAsNumber;
    const count = first(button, "span");
    button.setAttribute("aria-pressed", String(spent > 0));
    count.textContent = spent ? `+${spent}` : (count.dataset.unspent ?? "");
  }
  question = form;
  askOdds();
}

byId("prompts").addEventListener("click", ({ target }) => {
  const button = target.closest("[data-spends]");
  if (!(button instanceof HTMLButtonElement && button.form)) return;
  const spent = inputOf(button.form, button.dataset.spends ?? "");
  spent.valueAsNumber = (spent.valueAsNumber + 1) % (Number(spent.dataset.most) + 1);
  price(button.form);
});
