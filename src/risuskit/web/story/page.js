// The GM's Story page. Its address follows the part and the search, so that a reload comes back to them.
import { all, byId } from "../static/dom.js";
import { searched, turnTo } from "./notebook.js";
import "./recap.js";

const chips = all(document, "[data-turns]");
let part = byId("notebook").dataset.openAt ?? "";

function follow() {
  const search = searched();
  for (const chip of chips) chip.ariaCurrent = chip.dataset.turns === part && !search ? "true" : null;
  history.replaceState(null, "", `?${new URLSearchParams(search ? { part, search } : { part })}`);
}

for (const chip of chips) {
  chip.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    part = chip.dataset.turns ?? "";
    turnTo(part);
    follow();
  });
}
byId("story-search").addEventListener("input", follow);
