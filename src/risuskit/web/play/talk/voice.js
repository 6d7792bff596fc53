// Who speaks and who hears. A choice that has gone stays chosen, to be refused: a whisper never falls back to everyone.
import { all, byId, first } from "../../static/dom.js";
import { keep, kept } from "../../static/drafts.js";

/** @typedef {{ id: string, value: string, name: string }} Choice */

const menu = byId("voices");
const hearer = byId("hearer");
/** @type {{ voice?: Choice, to?: Choice, scene?: string }} */
const chosen = kept("voice") ?? {};

/** @param {HTMLButtonElement} button */
const choiceOf = (button) => ({ id: button.id, value: button.value, name: first(button, "bdi").textContent });
const speaker = () => chosen.voice ?? choiceOf(first(menu, "[name=voice]", HTMLButtonElement));

/** The fields that go with what is said. */
export const voice = () => ({ voice: speaker().value, to: chosen.to?.value ?? "" });

/** @param {HTMLButtonElement} button */
function choose(button) {
  chosen[button.name === "to" ? "to" : "voice"] = choiceOf(button);
}

function draw() {
  const { scene } = first(menu, "[data-scene]").dataset;
  if (scene !== chosen.scene) Object.assign(chosen, { scene, voice: undefined });
  const buttons = all(menu, "button", HTMLButtonElement);
  // They may have been renamed.
  for (const button of buttons) if ([chosen.voice?.id, chosen.to?.id].includes(button.id)) choose(button);
  keep("voice", chosen);
  const now = voice();
  for (const button of buttons) {
    button.ariaPressed = String(button.value === (button.name === "to" ? now.to : now.voice));
  }
  first(byId("voice"), "bdi").textContent = speaker().name;
  hearer.hidden = !now.to;
  const name = now.to === "gm" ? "the GM" : chosen.to?.name;
  hearer.replaceChildren("Whisper to ", Object.assign(document.createElement("bdi"), { textContent: name }));
  menu.dispatchEvent(new Event("change"));
}

menu.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  choose(button);
  draw();
  menu.hidePopover();
  byId("said").focus();
});

document.addEventListener("risus:news", ({ detail: news }) => "voices" in news && draw());
draw();
