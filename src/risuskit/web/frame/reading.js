// Which revision the person has had time to read. Undo, redo and amend are refused if play has gone past it.
const GLANCE_MS = 1000;

let read = Number(document.body.dataset.revision);
let newest = read;
let own = 0;
/** @type {{ revision: number, time: number }[]} */
let unread = [];
/** @type {WeakMap<Element, number>} */
const beforeTyping = new WeakMap();

function readSoFar() {
  while (unread.length && performance.now() - unread[0].time >= GLANCE_MS) {
    read = unread[0].revision;
    unread.shift();
  }
  return read;
}

document.addEventListener("risus:news", ({ detail: { revision } }) => {
  readSoFar();
  // An earlier file has been put in the campaign's place.
  if (revision < newest) [read, own, unread] = [0, 0, []];
  newest = revision;
  unread.push({ revision, time: performance.now() });
});

// Someone who is typing is not watching the log.
document.addEventListener("input", ({ target }) => {
  const form = target.matches("textarea, input:not([type=radio], [type=checkbox])") && target.form;
  if (!form) return;
  if (!target.value) beforeTyping.delete(form);
  else if (!beforeTyping.has(form)) beforeTyping.set(form, readSoFar());
});

// Captured, because the command box empties itself as it is sent.
document.addEventListener(
  "htmx:config:request",
  ({ detail: { ctx } }) => {
    const source = ctx.sourceElement;
    ctx.read = Number(source.dataset.read ?? beforeTyping.get(source) ?? readSoFar());
    beforeTyping.delete(source);
  },
  true,
);

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  own = Math.max(own, Number(ctx.response.headers.get("Risus-Own")));
});

/**
 * One's own actions need no reading, even those that were answered while this request waited its turn.
 * @param {RequestContext} ctx
 */
export const readFor = (ctx) => Math.max(ctx.read, own);
