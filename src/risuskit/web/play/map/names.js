// Puts each figure's name on a side of it where there is room. In a crowd, some show only when they are pointed at.
import { all, first } from "../../static/dom.js";
import { clamp, frame, onScreen } from "./lens.js";

const GAP = 2;
/** Who has first choice. One of a group comes last, since they have their number to be known by. */
const RANKS = [".first, .second", ".mine", ".hero", ":not(.out, .numbered)", ":not(.out)", "*"];

/** @type {(x: number, y: number, width: number, height: number) => DOMRect} */
const around = (x, y, width, height) => new DOMRect(x - width / 2, y - height / 2, width, height);
/** @type {(one: DOMRect, other: DOMRect) => number} The area that two have in common. */
const overlap = (one, other) =>
  Math.max(0, Math.min(one.right, other.right) - Math.max(one.left, other.left)) *
  Math.max(0, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top));
/** @type {(box: DOMRect, others: DOMRect[]) => number} */
const covered = (box, others) => others.reduce((sum, other) => sum + overlap(box, other), 0);

/** @param {(token: HTMLElement) => import("./lens.js").Spot} spotOf Where each will be, since it may be gliding. */
export function arrangeNames(spotOf) {
  const room = frame.getBoundingClientRect();
  if (!room.height) return;
  const figures = all(frame, ".token")
    .map((token) => {
      const { clientX: x, clientY: y } = onScreen(spotOf(token));
      const name = first(token, ".name");
      const disc = around(x, y, token.offsetWidth, token.offsetWidth);
      const rank = RANKS.findIndex((kind) => token.matches(kind));
      return { token, name, rank, x, y, disc, width: name.offsetWidth, height: name.offsetHeight };
    })
    .sort((one, other) => one.rank - other.rank);
  const discs = figures.map(({ disc }) => disc);
  const names = all(frame, "#map-tools > *").map((tool) => tool.getBoundingClientRect());
  for (const { token, name, x, y, disc, width, height } of figures) {
    const [across, down] = [(disc.width + width) / 2 + GAP, (disc.height + height) / 2 + GAP];
    const inside = overlap(disc, room) ? clamp(x, room.left + width / 2, room.right - width / 2) : x;
    const [{ box, cost }] = [
      [inside, y + down],
      [inside, y - down],
      [x + across, y],
      [x - across, y],
    ]
      .map(([x, y]) => around(x, y, width, height))
      // It is worse to lie on a name, or off the edge, than on a figure.
      .map((box) => ({
        box,
        cost: Math.round(covered(box, discs) + 4 * (covered(box, names) + width * height - overlap(box, room))),
      }))
      .sort((one, other) => one.cost - other.cost);
    const isCrowded = cost > (token.matches(".numbered") ? 0 : (width * height) / 4);
    if (!isCrowded) names.push(box);
    token.classList.toggle("crowded", isCrowded);
    name.style.setProperty("--aside", `${box.x + width / 2 - x}px, ${box.y + height / 2 - y}px`);
  }
}
