// Where the answer to an action goes: a refusal beside what was refused, and anything else in the panel.
import { byId } from "../static/dom.js";
import { hide, show } from "./panel.js";

const result = byId("result");

new MutationObserver(() => (result.firstElementChild ? show : hide)("result")).observe(result, { childList: true });
byId("dismiss").addEventListener("click", () => result.replaceChildren());

// A pane, a dialog or a form that edits in place takes its own refusals, if it has a `.verdict` for them.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const verdict = ctx.sourceElement.closest("[data-pane], dialog, [data-judged]")?.querySelector(".verdict");
  if (!verdict || ctx.target !== result) return;
  if (ctx.response.status < 400) verdict.replaceChildren();
  else if (!verdict.closest("[hidden], dialog:not([open])")) ctx.target = verdict;
});
