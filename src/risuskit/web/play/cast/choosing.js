// The list's keys, and finding someone who is not in it.
import { ask, patiently } from "../../static/asking.js";
import { all, byId } from "../../static/dom.js";
import { open } from "../dialogs.js";
import { onKey } from "../keys.js";

const rows = () => all(byId("cards"), "[data-pick]");

/** @param {number} by */
function move(by) {
  const picks = rows();
  const at = picks.findIndex((pick) => pick.parentElement?.contains(document.activeElement));
  picks.at(at < 0 ? 0 : (at + by) % picks.length)?.focus();
}

for (let number = 1; number <= 9; number++) onKey(String(number), () => rows()[number - 1]?.click());
onKey("ArrowLeft", () => move(-1));
onKey("ArrowRight", () => move(1));

// Most evenings nobody is built, so the builder is fetched when it is wanted.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-builds]");
  if (button) await (await import("../../builder/builder.js")).openBuilder(button.getAttribute("data-builds"));
});

/** @param {HTMLDialogElement} dialog */
function follow(dialog) {
  const [box, found] = [byId("find", HTMLInputElement), byId("found")];
  const search = patiently(async () => {
    found.replaceChildren(await ask("elsewhere", { words: box.value }));
    htmx.process(found);
  }, 100);
  box.addEventListener("input", () => search());
  dialog.addEventListener("opened", () => search(0));
  dialog.addEventListener("close", () => Object.assign(box, { value: "" }));
  onKey("f", () => open(dialog));
}

all(document, "#elsewhere", HTMLDialogElement).forEach(follow);
