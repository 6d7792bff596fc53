// Opens a character's sheet, and keeps it in step with the game until it is closed.
import { closeSheet, isInView, showView } from "../play/views.js";
import { ask, patiently } from "../static/asking.js";
import { all, byId } from "../static/dom.js";
import { patch } from "../static/patch.js";

const sheet = byId("sheet");
let who = "";
/** The id of the control that opened it, which gets the focus back. */
let opener = "";

const redraw = patiently(async () => {
  const asked = who;
  if (!asked) return;
  const fresh = await ask("sheet", { who: asked });
  if (asked !== who) return;
  if (!fresh.firstElementChild) return close();
  const isNew = fresh.firstElementChild.id !== sheet.firstElementChild?.id;
  patch(sheet, fresh);
  if (!isNew) return;
  showView("sheet");
  sheet.scrollTop = 0;
  all(sheet, "h2").at(0)?.focus({ preventScroll: true });
}, 0);

function close() {
  if (isInView("sheet")) closeSheet();
  who = "";
}

document.addEventListener("risus:changed", () => redraw());
document.addEventListener("risus:view", () => {
  if (isInView("sheet") || !sheet.firstElementChild) return;
  const hadFocus = sheet.contains(document.activeElement);
  who = "";
  sheet.replaceChildren();
  if (hadFocus) document.getElementById(opener)?.focus({ preventScroll: true });
});

document.addEventListener("click", (event) => {
  const { target } = event;
  const button = target.closest("[data-sheet]");
  if (button) {
    who = button.getAttribute("data-sheet") ?? "";
    opener = `pick-${who}`;
    redraw();
  } else if (target.closest("#close-sheet, [data-pick], [data-pad]")) close();
  else if (target.closest(".sheet") && target.dataset.confirm && !confirm(target.dataset.confirm))
    event.preventDefault();
});

// Before the shortcuts, so that one Escape does not put the pad away as well.
document.addEventListener(
  "keydown",
  (event) => {
    const isBusy = event.target.matches("input, textarea") || document.querySelector("dialog[open], :popover-open");
    if (event.key !== "Escape" || !isInView("sheet") || isBusy) return;
    event.stopPropagation();
    close();
  },
  true,
);

// What is typed rests on the sheet as it then was, so the table can refuse it if that has changed meanwhile.
document.addEventListener("input", ({ target }) => {
  if (target.closest(".sheet")) target.dataset.seen ??= document.body.dataset.revision;
});
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const box = ctx.sourceElement.matches(".sheet form") && all(ctx.sourceElement, "[data-seen]").at(0);
  if (!box) return;
  ctx.sourceElement.dataset.seen = box.dataset.seen;
  delete box.dataset.seen;
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (!(form instanceof HTMLFormElement && form.matches(".sheet details form"))) return;
  delete form.dataset.seen;
  if (ctx.response.status >= 400) return;
  form.reset();
  form.closest(".notes")?.removeAttribute("open");
});
