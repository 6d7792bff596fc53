// A player's page, and the watcher's.
import "./buzz.js";
import "./news.js";
import { all, byId } from "../../static/dom.js";
import { showView } from "../views.js";

// A newcomer begins by choosing a hero, and then goes to the table.
const isChoosing = () => Boolean(document.getElementById("lobby"));
let wasChoosing = isChoosing();
if (wasChoosing) showView("me");

document.addEventListener("risus:changed", () => {
  if (wasChoosing && !isChoosing()) showView("table");
  wasChoosing = isChoosing();
});

// A narrow screen has no tab for the scene, which heads the list of who is here.
const wide = matchMedia("(width >= 64rem)");
const placeScene = () => byId("cast").insertAdjacentElement(wide.matches ? "afterend" : "afterbegin", byId("scene"));
wide.addEventListener("change", placeScene);
placeScene();

// The odds come after the pad, all in one answer, and each goes on its cliché's button.
function showChances() {
  for (const place of all(document, "#cliches small")) {
    place.textContent = document.querySelector(`#chances [data-for="${place.id}"]`)?.textContent ?? "";
  }
}
document.addEventListener("risus:answered", showChances);
document.addEventListener("risus:picked", showChances);
