// Where each figure stands. A seat's own move counts at once, and until the table confirms or refuses it.
import { latestPlaces, tell } from "../../frame/live.js";
import { byId } from "../../static/dom.js";
import { inHand } from "./map.js";

/** @typedef {import("./lens.js").Spot} Spot */

// A key that is held down makes one move, and not thirty a second.
const SEND_MS = 120;
const UNANSWERED_MS = 4000;
const SAID_MS = 6000;
const OFFLINE = "The connection has dropped, so that did not reach the table.";

/** @type {Map<string, { at: Spot | null, timer: number }>} By picture and id. */
const unconfirmed = new Map();
let fading = 0;

export const picture = () => inHand()?.dataset.map ?? "";
const changed = () => document.dispatchEvent(new Event("risus:placed"));

/**
 * @param {string} map
 * @param {string | number} id
 * @returns {Spot | null}
 */
const confirmed = (map, id) => latestPlaces()?.[map]?.[id] ?? null;

/** @param {number} id */
export function placeOf(id) {
  const own = unconfirmed.get(`${picture()} ${id}`);
  return own ? own.at : confirmed(picture(), id);
}

/** @param {string} reason */
function say(reason) {
  byId("map-said").textContent = reason;
  clearTimeout(fading);
  fading = setTimeout(() => byId("map-said").replaceChildren(), SAID_MS);
}

/** @param {string} key */
function settle(key) {
  clearTimeout(unconfirmed.get(key)?.timer);
  unconfirmed.delete(key);
  changed();
}

/**
 * @param {number} who
 * @param {Spot | null} at Null takes them off the map.
 * @param {boolean} [isRepeating]
 */
export function move(who, at, isRepeating = false) {
  const map = picture();
  const key = `${map} ${who}`;
  clearTimeout(unconfirmed.get(key)?.timer);
  const own = { at, timer: 0 };
  function send() {
    own.timer = setTimeout(settle, UNANSWERED_MS, key);
    if (tell({ move: { map, who, at } })) return;
    settle(key);
    say(OFFLINE);
  }
  unconfirmed.set(key, own);
  changed();
  if (isRepeating) own.timer = setTimeout(send, SEND_MS);
  else send();
}

/** @param {Spot} at */
export const ping = (at) => tell({ ping: { map: picture(), at } }) || say(OFFLINE);

/** @type {(one: Spot | null, other: Spot | null) => boolean} The table may round a place. */
const isSame = (one, other) =>
  one && other ? Math.hypot(one[0] - other[0], one[1] - other[1]) < 0.001 : one === other;

document.addEventListener("risus:places", () => {
  for (const [key, { at }] of unconfirmed) {
    const [map, id] = key.split(" ");
    if (isSame(at, confirmed(map, id))) settle(key);
  }
  changed();
});

document.addEventListener("risus:unmoved", ({ detail: reason }) => {
  for (const key of unconfirmed.keys()) settle(key);
  say(reason);
});
