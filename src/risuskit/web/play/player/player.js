// A player's page, and the watcher's.
import "./buzz.js";
import "./news.js";
import { isActing } from "../../frame/actions.js";
import { shown } from "../../frame/panel.js";
import { focusQuestion } from "../../questions/prompts.js";
import { all, byId, first } from "../../static/dom.js";
import { mapUp } from "../map/map.js";
import { isInView, showView } from "../views.js";

// A newcomer who has chosen a hero goes to the table, unless they have turned elsewhere meanwhile.
const isChoosing = () => Boolean(document.getElementById("lobby"));
let wasChoosing = isChoosing();

document.addEventListener("risus:changed", () => {
  if (wasChoosing && !isChoosing()) {
    byId("me").scrollTop = 0;
    if (isInView("me")) showView("table");
  }
  wasChoosing = isChoosing();
});

// An open form would hide a new question. What was typed is kept, as it is after Escape.
let owed = document.querySelector("[data-insists]")?.id;
document.addEventListener("risus:changed", () => {
  const before = owed;
  owed = document.querySelector("[data-insists]")?.id;
  const [form] = all(document, "dialog[open]", HTMLDialogElement);
  if (!(form && owed) || owed === before || isActing()) return;
  form.close();
  focusQuestion();
});

// A result has been read by whoever turns to another tab, and would take half of it.
byId("tabs").addEventListener("click", ({ target }) => {
  if (target.closest('[aria-current="false"]')) byId("result").replaceChildren();
});

// A new scene's cast is at the head of the list.
document.addEventListener("risus:told", ({ detail: { kind } }) => kind === "scene" && byId("cast").scrollTo(0, 0));

// A narrow screen has no tab for the scene, which heads the list of who is here.
const wide = matchMedia("(width >= 64rem)");
const placeScene = () => byId("cast").insertAdjacentElement(wide.matches ? "afterend" : "afterbegin", byId("scene"));
wide.addEventListener("change", placeScene);
placeScene();

// A map that is put up takes the place of the list, unless something is being done there.
const main = first(document, "main");
let lastMap = mapUp();

// A session's end and its opening are told at the head of the list, which the map would hide.
const nightTitle = () => document.getElementById("night-title")?.textContent;
let lastTitle = nightTitle();
document.addEventListener("risus:changed", () => {
  if (nightTitle() && nightTitle() !== lastTitle && main.dataset.showing === "map") showView("table");
  lastTitle = nightTitle();
});

// A player whose turn comes is told to tap someone, and a map may have nobody on it to tap.
const isToAct = () => Boolean(document.querySelector("#turn [data-to-act]"));
let wasToAct = isToAct();
document.addEventListener("risus:changed", () => {
  const isBare = !document.querySelector("#map-placed .token:not(.hero)");
  if (isToAct() && !wasToAct && isBare && main.dataset.showing === "map" && !wide.matches) showView("table");
  wasToAct = isToAct();
});

function paintChips() {
  for (const chip of all(byId("scene"), ".chip")) {
    chip.ariaPressed = String((chip.dataset.view === "me") === (main.dataset.showing === "me"));
  }
}
document.addEventListener("risus:view", paintChips);
document.addEventListener("risus:changed", () => {
  const isIdle = main.dataset.showing === "table" && (shown() ?? "result") === "result";
  if (mapUp() && mapUp() !== lastMap && isIdle) showView("map");
  if (!mapUp() && main.dataset.showing === "map") showView("table");
  lastMap = mapUp();
  paintChips();
});
paintChips();

// The odds come after the pad, all in one answer, and each goes on its cliché's button.
function showChances() {
  for (const place of all(document, "#cliches small")) {
    place.textContent = document.querySelector(`#chances [data-for="${place.id}"]`)?.textContent ?? "";
  }
}
document.addEventListener("risus:answered", showChances);
document.addEventListener("risus:picked", showChances);
