// Keeps the list of who is here up to date, from the cards that the socket sends, and paints those who are picked.
import { shown } from "../../frame/panel.js";
import { all, byId, first, parse } from "../../static/dom.js";

const cards = byId("cards");
/** @type {{ first: number[], second: number[] }} */
let picked = { first: [], second: [] };

export const picks = () => picked;

/** @param {ParentNode} within */
function paint(within) {
  for (const row of all(within, ".who")) {
    const id = Number(row.dataset.id);
    const isFirst = row.classList.toggle("first", picked.first.includes(id));
    const isSecond = row.classList.toggle("second", picked.second.includes(id));
    row.querySelector("[data-pick]")?.setAttribute("aria-pressed", String(isFirst || isSecond));
  }
}

/**
 * Only the list's own children are matched, since one who joins or leaves a group keeps their id.
 * @param {Record<string, string>} changed
 * @param {string[]} [order]
 */
function redraw(changed, order) {
  const focused = cards.contains(document.activeElement) ? document.activeElement?.id : "";
  const drawn = new Map([...cards.children].map((card) => [card.id, card]));
  for (const [id, html] of Object.entries(changed)) {
    const fragment = parse(html);
    paint(fragment);
    const fresh = first(fragment, "*");
    drawn.get(id)?.replaceWith(fresh);
    drawn.set(id, fresh);
  }
  if (order) cards.replaceChildren(...order.flatMap((id) => drawn.get(id) ?? []));
  for (const notice of cards.querySelectorAll(".awaits")) htmx.process(notice);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

document.addEventListener("risus:news", ({ detail: news }) =>
  redraw(/** @type {Record<string, string>} */ (news.cards), /** @type {string[] | undefined} */ (news.order)),
);

// Whoever the pad is about stays in view above it.
new ResizeObserver(() => {
  const row = shown() === "pad" ? (cards.querySelector(".second") ?? cards.querySelector(".first")) : null;
  row?.scrollIntoView({ block: "nearest" });
}).observe(byId("cast"));

document.addEventListener("risus:picked", (event) => {
  picked = /** @type {CustomEvent<typeof picked>} */ (event).detail;
  paint(cards);
});
