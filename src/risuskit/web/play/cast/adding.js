// Adding someone: by the builder, from the Bestiary, or from another scene.
import { ask, patiently } from "../../static/asking.js";
import { all, byId } from "../../static/dom.js";
import "../dialogs.js";

// Most evenings nobody is built, so the builder is fetched when it is wanted.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-builds]");
  if (button instanceof HTMLElement)
    await (await import("../../builder/builder.js")).openBuilder(button.dataset.builds, button.dataset.in);
});

/** @param {HTMLDialogElement} dialog */
function follow(dialog) {
  const [box, found] = [byId("find", HTMLInputElement), byId("found")];
  const search = patiently(async () => {
    const scene = document.getElementById("prep")?.dataset.scene ?? "";
    found.replaceChildren(await ask("elsewhere", { words: box.value, scene }));
    htmx.process(found);
  }, 100);
  box.addEventListener("input", () => search());
  dialog.addEventListener("opened", () => search(0));
  dialog.addEventListener("close", () => Object.assign(box, { value: "" }));
}

all(document, "#elsewhere", HTMLDialogElement).forEach(follow);
