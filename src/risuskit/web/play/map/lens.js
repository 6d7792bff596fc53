// Pan and zoom, and where a point of the screen lies on the picture.
import "../../static/vendor/panzoom-4.6.2.min.js";
import { byId } from "../../static/dom.js";

/** @typedef {{ clientX: number, clientY: number }} OnScreen */
/** @typedef {[number, number]} Spot Across and down the picture, each from 0 to 1. */

const MOST = 8;
const STEP = 1.6;
// So that a figure on the very edge can be brought into view with its name.
const SLACK_PX = 48;
const USUAL_PINCH_PX = 160;
const NARROW_PX = 480;

export const frame = byId("map-window");
export const sheet = byId("map-sheet");
const image = byId("map-image", HTMLImageElement);

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

const lens = Panzoom(byId("map-lens"), {
  noBind: true,
  minScale: 1,
  maxScale: MOST,
  pinchAndPan: true,
  cursor: "",
  handleStartEvent() {},
  setTransform: draw,
});

/**
 * Keeps the picture in its window, which Panzoom does only for one of the window's own shape.
 * @param {HTMLElement} layer
 */
function draw(layer) {
  const scale = lens.getScale();
  const slack = scale > 1 ? SLACK_PX : 0;
  /** @type {(pan: number, spare: number, rest: number, covered: number) => number} */
  const held = (pan, spare, rest, covered) =>
    clamp(pan * scale, Math.min(rest, -spare - slack - covered), Math.max(rest, spare + slack)) / scale;
  const across = (sheet.offsetWidth * scale - layer.offsetWidth) / 2;
  const down = (sheet.offsetHeight * scale - layer.offsetHeight) / 2;
  // In the GM's narrow card it rests at the top, clear of where the pad will rise.
  const rest = frame.closest("#scene") && frame.clientWidth < NARROW_PX ? Math.min(0, down) : 0;
  const x = held(lens.getPan().x, across, 0, 0);
  const y = held(lens.getPan().y, down, rest, layer.offsetHeight - frame.clientHeight);
  if (frame.clientHeight) lens.pan(x, y);
  layer.style.transform = `scale(${scale}) translate(${x}px, ${y}px)`;
  layer.style.setProperty("--zoom", String(scale));
  frame.classList.toggle("zoomed", scale > 1);
  frame.dispatchEvent(new Event("risus:looked"));
}

// The same part of the picture stays in the middle when the panel rises or the phone turns.
let [width, height] = [0, 0];
const resized = new ResizeObserver(() => {
  height = frame.clientHeight;
  if (!sheet.offsetWidth) return;
  const grown = sheet.offsetWidth / (width || sheet.offsetWidth);
  width = sheet.offsetWidth;
  lens.pan(lens.getPan().x * grown, lens.getPan().y * grown);
  draw(byId("map-lens"));
});
resized.observe(sheet);
resized.observe(frame);

/**
 * Keeps the picture as it lies, though its window shrinks, so that no figure moves from under the pointer.
 * @param {boolean} is
 */
export function holdStill(is) {
  if (is === frame.matches(".still")) return;
  const isStill = frame.classList.toggle("still", is && height > 0);
  frame.style.setProperty("--room", isStill ? `${height}px` : null);
}

addEventListener("resize", () => holdStill(false));

function takeShape() {
  if (!image.naturalWidth) return;
  frame.style.setProperty("--shape", String(image.naturalWidth / image.naturalHeight));
  sheet.classList.add("loaded");
}
image.addEventListener("load", takeShape);
takeShape();

/** @param {Spot} spot */
export function onScreen([x, y]) {
  const { left, top, width, height } = sheet.getBoundingClientRect();
  return { clientX: left + x * width, clientY: top + y * height };
}

/**
 * The nearest spot of the picture.
 * @param {OnScreen} point
 * @returns {Spot}
 */
export function spotAt({ clientX, clientY }) {
  const { left, top, width, height } = sheet.getBoundingClientRect();
  return [clamp((clientX - left) / width, 0, 1), clamp((clientY - top) / height, 0, 1)];
}

/**
 * @param {Element} element
 * @param {OnScreen} point
 */
export function covers(element, { clientX, clientY }) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

export function middle() {
  const { left, top, width, height } = frame.getBoundingClientRect();
  return { clientX: left + width / 2, clientY: top + height / 2 };
}

/**
 * @param {HTMLElement} element One of the picture's own.
 * @param {Spot} spot
 */
export function pin(element, [x, y]) {
  Object.assign(element.style, { left: `${100 * x}%`, top: `${100 * y}%` });
}

export const showWhole = () => lens.reset({ animate: false });

/** @param {number} steps */
export const zoomBy = (steps) => lens.zoomToPoint(lens.getScale() * STEP ** steps, middle());

/**
 * @param {number} x In pixels of the screen.
 * @param {number} y
 */
export const panBy = (x, y) => lens.pan(x / lens.getScale(), y / lens.getScale(), { relative: true });

/**
 * Pans to a spot that is out of view.
 * @param {Spot} spot
 */
export function reveal(spot) {
  const [point, centre] = [onScreen(spot), middle()];
  if (!covers(frame, point)) panBy(centre.clientX - point.clientX, centre.clientY - point.clientY);
}

/**
 * Lets a pointer pan, and a second one pinch.
 * @param {PointerEvent} event
 */
export function grip(event) {
  // Panzoom adds a fixed step for each 80 pixels of a pinch, which would crawl when it is close in.
  lens.setOptions({ step: (80 * lens.getScale()) / USUAL_PINCH_PX });
  lens.handleDown(event);
}
export const { handleMove: slide, handleUp: release } = lens;

// A touchpad sends many small turns, and a wheel a few large ones.
frame.addEventListener(
  "wheel",
  (event) => {
    const pixels = Math.abs(event.deltaY) * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    lens.zoomWithWheel(event, { step: Math.min(pixels, 120) / 200 });
  },
  { passive: false },
);
