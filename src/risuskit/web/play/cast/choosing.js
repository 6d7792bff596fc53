// The list's keys.
import "./adding.js";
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

for (const dialog of all(document, "#elsewhere", HTMLDialogElement)) onKey("f", () => open(dialog));
