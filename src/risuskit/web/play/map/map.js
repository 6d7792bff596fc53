// Which map the page has, if any. What draws it is fetched with the first, since many tables never use one.
import { ask } from "../../static/asking.js";
import { all, byId } from "../../static/dom.js";
import { open } from "../dialogs.js";

const map = byId("map");
/** The picture that the GM has turned to, of two. */
let preferred = "";

/** The bar's line for the map in hand, which says what there is to know of it. */
export function inHand() {
  const lines = all(map, "[data-map]");
  return lines.find((one) => one.dataset.map === preferred) ?? lines.at(0);
}

/** The picture of the first map that the seat has, or a blank. */
export const mapUp = () => all(map, "[data-map]").at(0)?.dataset.map ?? "";

let pictures = "";

async function follow() {
  const lines = all(map, "[data-map]");
  const now = lines.map((one) => one.dataset.map).join();
  if (now !== pictures) preferred = "";
  pictures = now;
  for (const line of lines) line.hidden = line !== inHand();
  map.hidden = !lines.length;
  if (lines.length) (await import("./board.js")).draw();
}

document.addEventListener("risus:changed", ({ detail: news }) => {
  const figures = news["map-figures"];
  if (typeof figures === "string") byId("map-figures").innerHTML = figures;
  if (figures !== undefined || "map-bar" in news) follow();
});

document.addEventListener("click", async ({ target }) => {
  if (target.dataset.looksAt) {
    preferred = target.dataset.looksAt;
    follow();
    byId("map-window").focus();
  } else if (target.matches("[data-borrows-map]")) {
    const dialog = byId("other-maps", HTMLDialogElement);
    dialog.replaceChildren(await ask("other-maps", ""));
    htmx.process(dialog);
    open(dialog);
  }
});

follow();
