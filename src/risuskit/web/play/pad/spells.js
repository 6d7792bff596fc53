// A spell that is built in its form takes the pad's choices along, and spends them as a roll would.
import { byId } from "../../static/dom.js";
import { form, spend, state } from "./pad.js";

const dialog = byId("in-place");
let isCasting = false;

// Typing these asks for no new price, so a link learns them as it is followed.
form.addEventListener("click", ({ target }) => {
  const link = target.closest("#spells a");
  if (!(link instanceof HTMLAnchorElement)) return;
  const { secret, purpose = "", dice = "" } = state();
  const query = new URLSearchParams(link.search);
  for (const [name, value] of Object.entries({ secret: secret ? "on" : "", for: purpose, dice }))
    query.set(name, value);
  link.setAttribute("href", `form?${query}`);
  isCasting = true;
});

dialog.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (isCasting && ctx.request.action === "do/form" && ctx.response.status < 400) spend();
});

dialog.addEventListener("close", () => {
  isCasting = dialog.matches("[open]") && isCasting;
});
