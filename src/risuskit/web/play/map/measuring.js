// The line on the map: between two who are picked, with their distance, or between the two points that give the scale.
import { ask, patiently } from "../../static/asking.js";
import { all, byId, inputOf } from "../../static/dom.js";
import { picks } from "../cast/cast.js";
import { covers, frame, pin, sheet, spotAt } from "./lens.js";
import { inHand } from "./map.js";
import { picture, placeOf } from "./places.js";

/** @typedef {import("./lens.js").Spot} Spot */

const line = byId("map-line", SVGSVGElement);
const distance = byId("map-distance");
const form = all(document, "#map-scale", HTMLFormElement).at(0);
/** @type {Spot[]} */
let marks = [];
let measured = "";

export const isScaling = () => form?.hidden === false;
const pair = () => [...picks().first.slice(0, 1), ...picks().second.slice(0, 1)];

const askDistance = patiently(async () => {
  const [asked, [first, second]] = [measured, pair().map(String)];
  const answer = asked && (await ask("distance", { map: picture(), first, second }));
  if (asked === measured) distance.replaceChildren(answer);
}, 0);

export function measure() {
  if (isScaling() && inputOf(form ?? null, "map").value !== picture()) return stopScaling();
  const { width, unit } = inHand()?.dataset ?? {};
  const ends = isScaling() ? marks : width ? pair().flatMap((id) => [placeOf(id)].filter((spot) => spot !== null)) : [];
  const [from, to = isScaling() ? from : undefined] = ends;
  line.toggleAttribute("hidden", !to);
  if (to) {
    for (const stroke of line.children) {
      const ways = { x1: from[0], y1: from[1], x2: to[0], y2: to[1] };
      for (const [name, way] of Object.entries(ways)) stroke.setAttribute(name, `${100 * way}%`);
    }
  }
  const wanted = to && !isScaling() ? JSON.stringify([pair(), ends, width, unit]) : "";
  if (wanted === measured) return;
  measured = wanted;
  distance.replaceChildren();
  askDistance();
}

// The table measures between the places that it has, so it is asked again when it has taken a move.
document.addEventListener("risus:places", () => measured && askDistance());

/** @param {Spot[]} spots */
function mark(spots) {
  marks = spots;
  for (const old of all(sheet, ".mark")) old.remove();
  for (const spot of marks)
    pin(sheet.appendChild(Object.assign(document.createElement("i"), { className: "mark pinned" })), spot);
  measure();
}

function stopScaling() {
  if (!form) return;
  if (form.contains(document.activeElement)) frame.focus({ preventScroll: true });
  form.hidden = true;
  mark([]);
}

byId("map").addEventListener("click", async ({ target }) => {
  if (target.id === "map-unscaled") stopScaling();
  if (!(form && target.matches("[data-scales]"))) return;
  const answer = await ask("map-scale", { map: picture() });
  if (!answer.querySelector("input")) return byId("result").replaceChildren(answer);
  form.replaceChildren(answer);
  form.hidden = false;
  mark([]);
  (matchMedia("(hover: hover)").matches ? inputOf(form, "distance") : frame).focus();
});

frame.addEventListener("click", (event) => {
  if (!(form && isScaling() && covers(sheet, event)) || event.target.closest("#map-tools")) return;
  mark([...(marks.length === 1 ? marks : []), spotAt(event)]);
  const [[x, y], to] = marks;
  const tall = sheet.offsetHeight / sheet.offsetWidth;
  inputOf(form, "span").value = to ? String(Math.hypot(to[0] - x, (to[1] - y) * tall)) : "0";
  byId("map-span").textContent = to ? "The line is" : "Tap the other end. It is";
  inputOf(form, "distance").value = "";
  if (to) inputOf(form, "distance").focus();
});

form?.addEventListener("keydown", ({ key }) => key === "Escape" && stopScaling());
form?.addEventListener("htmx:after:request", ({ detail: { ctx } }) => ctx.response.status < 400 && stopScaling());
