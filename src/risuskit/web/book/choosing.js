// Picking things out of a book's page, with a box, by selecting words or by tapping a mark, and the bar that takes them.
import { announce } from "../frame/result.js";
import { ask, patiently } from "../static/asking.js";
import { all, byId, parse } from "../static/dom.js";
import { patch } from "../static/patch.js";
import { at, frame, layers, leaf } from "./viewer.js";

const SLIP_PX = 6;
// A drag that comes this near the top or the foot of the window scrolls the page.
const EDGE_PX = 16;
const MARGIN_PX = 6;

const bar = byId("book-bar");
const box = byId("book-box", SVGRectElement);
const wordLayer = byId("book-words", SVGGElement);
const boxes = byId("book-boxes");
const words = () => all(wordLayer, "text", SVGTextElement);
const openScene = () => document.getElementById("prep")?.dataset.scene ?? "";

// The bar

let asked = 0;
/** @type {Record<string, string>} */
let offered = {};
/** @type {() => DOMRect} Where on the screen the thing that is picked is now. */
let anchor = () => box.getBoundingClientRect();

/** Puts the bar under what is picked, or over it if only there is room. It keeps to the part of the page in view. */
function placeBar() {
  const [page, seen, picked] = [leaf.getBoundingClientRect(), frame.getBoundingClientRect(), anchor()];
  bar.style.maxWidth = `${frame.clientWidth - 2 * MARGIN_PX}px`;
  const { offsetWidth: width, offsetHeight: height } = bar;
  const left = Math.max(seen.left, Math.min(picked.left, seen.left + frame.clientWidth - width - 2 * MARGIN_PX));
  const [lowest, above] = [Math.min(seen.bottom, innerHeight) - height - MARGIN_PX, picked.top - height - MARGIN_PX];
  const below = picked.bottom + MARGIN_PX;
  const fitsAbove = above >= Math.max(seen.top, 0);
  const top = below <= lowest ? below : fitsAbove ? above : picked.height > height ? Math.max(lowest, page.top) : below;
  Object.assign(bar.style, { left: `${left - page.left + MARGIN_PX}px`, top: `${top - page.top}px` });
}

/** @param {Record<string, string>} fields */
async function offer(fields, { focus = false } = {}) {
  const mine = ++asked;
  offered = { book: String(at.book), open: openScene(), ...fields };
  const answer = await ask("book-offer", offered);
  if (mine !== asked) return;
  if (!("text" in fields)) bar.replaceChildren();
  patch(bar, answer);
  bar.hidden = false;
  placeBar();
  bar.scrollIntoView({ block: "nearest" });
  if (focus) all(bar, ".go").at(0)?.focus({ preventScroll: true });
}

function putBarAway() {
  asked += 1;
  if (bar.contains(document.activeElement)) frame.focus({ preventScroll: true });
  bar.hidden = true;
  bar.replaceChildren();
  drawBox(0, 0, 0, 0);
}

function letGo() {
  putBarAway();
  lines = null;
  if (wordLayer.contains(getSelection()?.anchorNode ?? null)) getSelection()?.removeAllRanges();
}

/** @param {number[]} edges Left, top, right and bottom, in points. */
function drawBox(...[x, y, right, bottom]) {
  for (const [name, value] of Object.entries({ x, y, width: right - x, height: bottom - y }))
    box.setAttribute(name, String(value));
  anchor = () => box.getBoundingClientRect();
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-lets-go]")) letGo();
  const name = target.closest("[data-names]")?.getAttribute("data-names");
  if (name) byId("offer-name", HTMLInputElement).value = name;
  const sent = target.closest("[data-offers]")?.getAttribute("data-offers");
  if (!sent) return;
  /** @type {Record<string, string>} */
  const fields = JSON.parse(sent);
  if (!bar.contains(target)) {
    letGo();
    const place = fields.at.split(" ").find((one) => one.startsWith(`${at.page}:`)) ?? "";
    drawBox(...place.split(/[:,]/).slice(1).map(Number));
    box.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  offer(fields, { focus: true });
});

const preview = patiently(async () => {
  for (const rows of all(bar, "[data-previews]", HTMLTextAreaElement)) await offer({ ...offered, text: rows.value });
}, 300);
bar.addEventListener("input", ({ target }) => target.matches("[data-previews]") && preview());

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (!ctx.request.action.endsWith("do/book-take")) return;
  // A button in the bar says all that it means, and must not bring along the fields of another kind of thing.
  if (ctx.sourceElement.matches("button"))
    for (const name of ["name", "text", "count", "side", "scene", "new"]) ctx.request.body.delete(name);
  ctx.request.body.set("open", openScene());
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (!/do\/book-take/.test(ctx.request.action) || ctx.response.status >= 400) return;
  const reply = parse(ctx.text).firstElementChild;
  if (reply?.hasAttribute("data-evident")) {
    ctx.swap = "none";
    announce(reply.textContent ?? "");
  }
  setTimeout(letGo);
  const opener = document.body.appendChild(document.createElement("span"));
  if (reply?.hasAttribute("data-made")) opener.dataset.opensPrep = reply.getAttribute("data-made") ?? "";
  opener.click();
  opener.remove();
});

// A slip in the list lights up its place on the page.
for (const kind of ["pointerover", "focusin"]) {
  document.addEventListener(kind, ({ target }) => {
    const place = target instanceof Element && target.closest(".slip")?.getAttribute("data-at");
    for (const mark of layers.querySelectorAll("[data-at]"))
      mark.classList.toggle("lit", mark.getAttribute("data-at") === place);
  });
}

byId("book").addEventListener("turned", letGo);
byId("book").addEventListener("zoomed", placeBar);
const sizes = new ResizeObserver(() => bar.hidden || placeBar());
for (const one of [frame, bar]) sizes.observe(one);

// Selected words, however they were selected

const offerWords = patiently(async () => {
  const selection = getSelection();
  if (drag || !selection?.rangeCount || selection.isCollapsed || !wordLayer.contains(selection.anchorNode)) return;
  const range = selection.getRangeAt(0).cloneRange();
  const chosen = words().flatMap((word, index) => (range.intersectsNode(word) ? [String(index)] : []));
  if (!chosen.length) return;
  drawBox(0, 0, 0, 0);
  anchor = () => range.getBoundingClientRect();
  await offer({ at: `${at.page}:0,0,0,0`, first: chosen[0], last: chosen[chosen.length - 1] });
}, 150);
document.addEventListener("selectionchange", () => offerWords());

/**
 * Selects everything from one word or line to another.
 * @param {Element} one
 * @param {Element} other
 */
function select(one, other) {
  const [from, to] =
    one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_PRECEDING ? [other, one] : [one, other];
  const [start, end] = [from.querySelector("text") ?? from, to.querySelector("text:last-child") ?? to];
  getSelection()?.setBaseAndExtent(start, 0, end, 1);
}

// Dragging. From a word it selects, and from anywhere else it draws a box.

/** @type {{ from: PointerEvent, start: DOMPoint, word?: Element, hasMoved?: boolean } | null} */
let drag = null;

/** @param {PointerEvent} event */
function pointOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(layers.getScreenCTM()?.inverse());
  const { width, height } = layers.viewBox.baseVal;
  return new DOMPoint(Math.round(Math.max(0, Math.min(x, width))), Math.round(Math.max(0, Math.min(y, height))));
}

/** @param {PointerEvent} event */
const wordAt = ({ clientX, clientY }) =>
  document.elementsFromPoint(clientX, clientY).find((one) => one.matches("text"));

boxes.addEventListener("click", () => {
  boxes.ariaPressed = String(leaf.classList.toggle("boxing"));
});

layers.addEventListener("pointerdown", (event) => {
  const isBoxing = leaf.classList.contains("boxing");
  if (event.button || !event.isPrimary || (event.pointerType === "touch" && !isBoxing)) return;
  event.preventDefault();
  letGo();
  frame.focus({ preventScroll: true, focusVisible: false });
  drag = { from: event, start: pointOf(event), word: isBoxing || event.shiftKey ? undefined : wordAt(event) };
});

layers.addEventListener("pointermove", (event) => {
  if (!drag) return;
  drag.hasMoved ||= Math.hypot(event.clientX - drag.from.clientX, event.clientY - drag.from.clientY) > SLIP_PX;
  if (!drag.hasMoved) return;
  layers.setPointerCapture(event.pointerId);
  const { top, bottom } = frame.getBoundingClientRect();
  frame.scrollBy(0, Math.max(0, event.clientY - bottom + EDGE_PX) - Math.max(0, top + EDGE_PX - event.clientY));
  const [{ start, word }, end, other] = [drag, pointOf(event), drag.word && wordAt(event)];
  if (word && other) select(word, other);
  if (!word)
    drawBox(Math.min(start.x, end.x), Math.min(start.y, end.y), Math.max(start.x, end.x), Math.max(start.y, end.y));
});

layers.addEventListener("pointerup", () => {
  const [isWords, { x, y, width, height }] = [drag?.word, box.getBBox()];
  if (drag?.hasMoved && isWords) offerWords(0);
  else if (drag?.hasMoved && width && height) offer({ at: `${at.page}:${x},${y},${x + width},${y + height}` });
  if (drag?.hasMoved) boxes.ariaPressed = String(leaf.classList.toggle("boxing", false));
  drag = null;
});

layers.addEventListener("pointercancel", () => {
  if (drag) putBarAway();
  drag = null;
});

// The keyboard picks whole lines, or the whole of a page that has none.

/** @type {[number, number] | null} Where the picking began, and where it has got to. */
let lines = null;

frame.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape" && !document.querySelector(":popover-open")) return letGo();
  if (target.matches("g") && ["Enter", " "].includes(key))
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  else if (target === frame && (key === "Enter" || (lines && ["ArrowUp", "ArrowDown"].includes(key)))) pickLines(event);
  else return;
  event.preventDefault();
});

/** @param {KeyboardEvent} event */
function pickLines({ key, shiftKey }) {
  const printed = [...wordLayer.children];
  if (!printed.length) return all(document, "#book-menu [data-offers]").at(0)?.click();
  const top = frame.getBoundingClientRect().top;
  const step = { ArrowUp: -1, ArrowDown: 1 }[key] ?? 0;
  const wanted = lines ? lines[1] + step : printed.findIndex((line) => line.getBoundingClientRect().top >= top);
  const now = Math.max(0, Math.min(wanted, printed.length - 1));
  lines = [lines && (shiftKey || !step) ? lines[0] : now, now];
  putBarAway();
  select(printed[lines[0]], printed[now]);
  printed[now].scrollIntoView({ block: "nearest", inline: "nearest" });
  announce(printed[now].textContent ?? "");
  offerWords();
}
