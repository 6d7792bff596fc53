// The pane for advancing opens when a player is given leave, and closes when nothing is left to do.
import { hide, show } from "../../frame/panel.js";
import { all, byId } from "../../static/dom.js";

const pane = byId("advancing");
let hadLeave = false;

function follow() {
  const hasLeave = Boolean(pane.firstElementChild);
  if (hadLeave && !hasLeave) {
    hide("advancing");
    for (const step of all(document, ".advanced .likely > *")) step.remove();
  } else if (hasLeave && !hadLeave && document.body.dataset.role === "player") show("advancing");
  hadLeave = hasLeave;
}
follow();
document.addEventListener("risus:changed", follow);

document.addEventListener("click", ({ target }) => {
  const field = target.closest("[data-names]")?.getAttribute("data-names");
  if (field) document.getElementById(field)?.focus();
});
