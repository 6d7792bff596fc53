// What a pointer or a key does on the map: drags a figure, pans, pinches or pings. A tap is left to be a click.
import { byId } from "../../static/dom.js";
import * as lens from "./lens.js";
import { isScaling } from "./measuring.js";
import { move, ping, placeOf } from "./places.js";

/**
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {HTMLElement | null} token The figure that it would drag.
 * @property {number} timer
 * @property {HTMLElement} [ghost] What follows the pointer. It is a copy, so no redraw takes it away.
 * @property {[number, number]} offset From the pointer to the figure's middle.
 */

const HOLD_MS = 500;
const SLIP_PX = 6;
const FINGER_SLIP_PX = 10;
const KEY_PX = { move: 12, pan: 60 };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1, "=": 1, "-": -1, 0: 0 };

const { frame } = lens;
const map = byId("map");
const mayPing = document.body.dataset.role !== "watch";
/** @type {Press | undefined} */
let press;
/** @type {Set<number>} The pointers that pan and pinch. */
const gripping = new Set();
let isTap = true;

/** @param {Element} token */
const idOf = (token) => Number(token.getAttribute("data-id"));
/** @param {number} steps None goes back to the whole. */
const zoom = (steps) => (steps ? lens.zoomBy(steps) : lens.showWhole());

/** @param {PointerEvent} event */
function grip(event) {
  gripping.add(event.pointerId);
  lens.grip(event);
}

function letGo() {
  clearTimeout(press?.timer);
  press?.ghost?.remove();
  press?.token?.classList.remove("lifted");
  press = undefined;
  frame.classList.toggle("held", gripping.size > 0);
}

map.addEventListener("pointerdown", (event) => {
  const { target } = event;
  isTap = true;
  if (event.button || target.closest("#map-tools")) return;
  const token = isScaling() ? null : target.closest(".movable");
  if (!frame.contains(target) && (press || !token)) return;
  if (press || gripping.size) {
    // A second finger makes it a pinch, even if the first came down on a figure.
    if (press?.ghost) return;
    if (press?.token && frame.contains(press.token)) grip(press.start);
    isTap = false;
    grip(event);
    return letGo();
  }
  const spot = token && placeOf(idOf(token));
  const { clientX, clientY } = spot ? lens.onScreen(spot) : event;
  press = {
    start: event,
    token: token instanceof HTMLElement ? token : null,
    timer: 0,
    offset: [clientX - event.clientX, clientY - event.clientY],
  };
  frame.classList.add("held");
  if (token) return;
  grip(event);
  if (!mayPing || isScaling() || !lens.covers(lens.sheet, event)) return;
  press.timer = setTimeout(() => {
    isTap = false;
    ping(lens.spotAt(event));
  }, HOLD_MS);
});

/** @type {(event: PointerEvent, press: Press) => import("./lens.js").OnScreen} */
const carriedTo = ({ clientX, clientY }, { offset }) => ({
  clientX: clientX + offset[0],
  clientY: clientY + offset[1],
});

document.addEventListener("pointermove", (event) => {
  if (gripping.has(event.pointerId)) lens.slide(event);
  if (press?.start.pointerId !== event.pointerId) return;
  const { start, token } = press;
  const slip = event.pointerType === "touch" ? FINGER_SLIP_PX : SLIP_PX;
  if (isTap && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < slip) return;
  isTap = false;
  clearTimeout(press.timer);
  if (!token) return;
  if (!press.ghost) {
    press.ghost = Object.assign(document.importNode(token, true), { id: "map-carried", inert: true });
    press.ghost.style.setProperty("--token", getComputedStyle(lens.sheet).getPropertyValue("--token"));
    document.body.append(press.ghost);
    token.classList.add("lifted");
  }
  const { clientX, clientY } = carriedTo(event, press);
  Object.assign(press.ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
  press.ghost.classList.toggle("leaving", frame.contains(token) && !lens.covers(frame, event));
});

/** @param {PointerEvent} event */
function lift(event) {
  if (gripping.delete(event.pointerId)) lens.release(event);
  if (press && press.start.pointerId !== event.pointerId) return;
  if (press?.token && press.ghost && event.type === "pointerup") {
    const id = idOf(press.token);
    const spot = lens.covers(frame, event) ? lens.spotAt(carriedTo(event, press)) : null;
    // It is already there, so it must not glide from where it was.
    map.classList.add("dropped");
    if (spot || placeOf(id)) move(id, spot);
    map.getBoundingClientRect();
    map.classList.remove("dropped");
  }
  letGo();
}
document.addEventListener("pointerup", lift);
document.addEventListener("pointercancel", lift);

map.addEventListener(
  "click",
  (event) => {
    if (!isTap && event.detail) return event.stopPropagation();
    if (event.target.dataset.zoom) zoom(Number(event.target.dataset.zoom));
    if (event.target.matches("#map-whole")) frame.focus({ preventScroll: true });
  },
  true,
);
for (const part of [frame, byId("map-tray")]) {
  for (const name of ["contextmenu", "dragstart"]) part.addEventListener(name, (event) => event.preventDefault());
}

map.addEventListener("focusin", ({ target }) => {
  const spot = target instanceof Element && target.matches(".token:focus-visible") && placeOf(idOf(target));
  if (spot) lens.reveal(spot);
});

/**
 * @param {PageEvents["keydown"]} event
 * @returns {boolean} Whether the key means anything here.
 */
function obey({ key, target, shiftKey, repeat }) {
  const spot = target.matches(".token") ? placeOf(idOf(target)) : null;
  const [isMovable, arrow] = [target.matches(".movable"), ARROWS[key]];
  if (key === "Escape" && press?.ghost) letGo();
  else if (key in ZOOMS) zoom(ZOOMS[key]);
  else if (key === "!" && mayPing) repeat || ping(spot ?? lens.spotAt(lens.middle()));
  else if (isMovable && spot && ["Delete", "Backspace"].includes(key)) move(idOf(target), null);
  else if (isMovable && arrow) {
    const { clientX, clientY } = spot ? lens.onScreen(spot) : lens.middle();
    const by = KEY_PX.move * (shiftKey ? 4 : 1);
    const to = lens.spotAt({ clientX: clientX + arrow[0] * by, clientY: clientY + arrow[1] * by });
    move(idOf(target), to, true);
    lens.reveal(to);
  } else if (arrow) lens.panBy(-arrow[0] * KEY_PX.pan, -arrow[1] * KEY_PX.pan);
  else return false;
  return true;
}

map.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !event.target.closest("#map-window, #map-tray")) return;
  if (!obey(event)) return;
  event.preventDefault();
  event.stopPropagation(); // the page has shortcuts on the same keys
});
