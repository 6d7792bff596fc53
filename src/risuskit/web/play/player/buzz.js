// Makes the phone buzz when a question comes, or the player's turn does, if they have asked for that.
import { recall, remember } from "./remembered.js";

const PATTERN_MS = [120, 80, 120];
const choice = "vibrate" in navigator ? document.getElementById("buzz") : null;
/** @returns {string[]} */
const wanted = () => document.querySelector("#turn [data-wanted]")?.getAttribute("data-wanted")?.match(/\S+/g) ?? [];
let was = wanted();
let isOn = Boolean(choice) && recall("buzz") === "true";

choice?.removeAttribute("hidden");
choice?.setAttribute("aria-pressed", String(isOn));
choice?.addEventListener("click", () => {
  isOn = !isOn;
  choice.setAttribute("aria-pressed", String(isOn));
  remember("buzz", String(isOn));
  if (isOn) navigator.vibrate(PATTERN_MS);
});

document.addEventListener("risus:changed", () => {
  const now = wanted();
  if (isOn && now.some((one) => !was.includes(one))) navigator.vibrate(PATTERN_MS);
  was = now;
});
