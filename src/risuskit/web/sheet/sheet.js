// Opens a character's sheet, and keeps it in step with the game until it is closed.
import "./picture.js";
import { hide } from "../frame/panel.js";
import { closeSheet, isInView, showView } from "../play/views.js";
import { ask, patiently } from "../static/asking.js";
import { all, byId } from "../static/dom.js";
import { keep, kept } from "../static/drafts.js";
import { patch } from "../static/patch.js";
import { isBusy, resume } from "./editing.js";

const sheet = byId("sheet");
const padless = document.getElementById("pad") ? "" : "on";
/** @type {string} Whoever was being edited before a reload is opened again. */
let who = kept("editing")?.who ?? "";
let isEditing = Boolean(who);
/** Done has been pressed, and waits for what is being saved. */
let isEnding = false;
/** It was opened only to edit a hero of the Me tab, which Done goes back to. */
let isFromMe = Boolean(kept("editing")?.isFromMe);
/** The id of the control that opened it, which gets the focus back. */
let opener = "";

/** @type {(wait?: number) => void} */
const redraw = patiently(async () => {
  if (isBusy()) return redraw(50);
  if (isEnding) endEditing();
  const [asked, editing] = [who, isEditing];
  if (!asked) return;
  const fresh = await ask("sheet", { who: asked, editing: editing ? "on" : "", padless });
  if (asked !== who || editing !== isEditing) return;
  if (isBusy()) return redraw(50);
  if (!fresh.firstElementChild) return close();
  const isNew = fresh.firstElementChild.id !== sheet.firstElementChild?.id;
  patch(sheet, fresh);
  resume();
  if (!isNew) return;
  showView("sheet");
  sheet.scrollTop = 0;
  all(sheet, "h2").at(0)?.focus({ preventScroll: true });
}, 0);

/** @param {boolean} editing */
function setEditing(editing) {
  isEditing = editing;
  keep("editing", editing && { who, isFromMe });
}

/** A box that could not be saved keeps the sheet open, beside the reason. */
function endEditing() {
  isEnding = false;
  const [unsaved] = all(sheet, ".drafted:is(.box, .adding) :is(input[id], textarea)");
  if (unsaved) return unsaved.focus();
  setEditing(false);
  if (isFromMe) close();
}

/** @param {string} id */
export function openSheet(id) {
  if (id === who) return;
  who = id;
  setEditing(false);
  redraw();
}

function close() {
  if (isInView("sheet")) closeSheet();
  who = "";
  setEditing(false);
}

if (isFromMe) showView("me");
redraw();
document.addEventListener("risus:settled", () => redraw());
document.addEventListener("risus:changed", () => redraw());
document.addEventListener("risus:view", () => {
  if (isInView("sheet") || !sheet.firstElementChild) return;
  const hadFocus = sheet.contains(document.activeElement);
  close();
  sheet.replaceChildren();
  if (hadFocus) document.getElementById(opener)?.focus({ preventScroll: true });
});

document.addEventListener("click", (event) => {
  const { target } = event;
  const button = target.closest("[data-sheet]");
  if (button) {
    who = button.getAttribute("data-sheet") ?? "";
    isFromMe = Boolean(button.closest("#me"));
    opener = isFromMe ? button.id : `pick-${who}`;
    setEditing(button.hasAttribute("data-edits"));
    if (isEditing && isFromMe) hide("result"); // Done takes its place
    redraw();
  } else if (target.closest("[data-done]")) {
    // What was typed to be added is added, as a box that is left is saved.
    for (const form of all(sheet, ".adding.drafted", HTMLFormElement)) {
      if (form.checkValidity()) form.requestSubmit();
      else form.reset();
    }
    isEnding = true;
    redraw();
  } else if (target.closest("#close-sheet, [data-pick], [data-pad]")) close();
  else if (target.closest(".sheet") && target.dataset.confirm && !confirm(target.dataset.confirm))
    event.preventDefault();
});

// Before the shortcuts, so that one Escape does not put the pad away as well.
document.addEventListener(
  "keydown",
  (event) => {
    const isTaken = event.target.matches("input, textarea") || document.querySelector("dialog[open], :popover-open");
    if (event.key !== "Escape" || !isInView("sheet") || isTaken) return;
    event.stopPropagation();
    close();
  },
  true,
);
