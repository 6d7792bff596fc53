// Where the answer to an action goes: a refusal beside what was refused, and anything else in the panel.
import { afterPaint, byId, parse } from "../static/dom.js";
import { hide, show, shown } from "./panel.js";

const result = byId("result");
const isPlayPage = document.documentElement.classList.contains("play");
const heard = Object.assign(document.createElement("div"), { id: "heard", className: "unseen", role: "status" });
document.body.append(heard);
let newestLanded = 0;

/**
 * Tells a screen reader of something that others can see for themselves.
 * @param {string} text
 */
export const announce = (text) => heard.replaceChildren(text.trim());

/** The stamp of the entry that the result tells of, if any. */
export const resultEntry = () => result.firstElementChild?.getAttribute("data-entry") ?? "";

new MutationObserver(() => {
  (result.firstElementChild ? show : hide)("result");
  result.classList.add("in-the-air");
  afterPaint(() => result.classList.remove("in-the-air"));
}).observe(result, { childList: true });
byId("dismiss").addEventListener("click", () => result.replaceChildren());

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.target !== result) return;
  // A pane, a dialog or a form that edits in place takes its own refusals, if it has a `.verdict` for them.
  const verdict = ctx.sourceElement.closest("[data-pane], dialog, [data-judged]")?.querySelector(".verdict");
  if (ctx.response.status < 400) verdict?.replaceChildren();
  else if (verdict && !verdict.closest("[hidden], dialog:not([open])")) ctx.target = verdict;

  const isShown = isPlayPage || ctx.sourceElement.matches("[data-shown-here]");
  if (!(isShown && /^<div[^>]* data-evident>/.test(ctx.text))) return;
  ctx.swap = "none";
  announce(parse(ctx.text).textContent ?? "");
  // A roll stays in view through talk, and while it has another question to answer, but not past its own next step.
  const answered = ctx.sourceElement.closest(".follow-up");
  answered?.toggleAttribute("hidden", true);
  if (answered && result.querySelector(".follow-up:not([hidden])")) return;
  if (!result.querySelector(".landed") || result.contains(ctx.sourceElement)) result.replaceChildren();
});

// A page with no log still shows the end of a roll that was waited for, if the seat had a part in it.
document.addEventListener("risus:news", ({ detail: { prompts, entries = [] } }) => {
  if (isPlayPage || prompts === undefined) return;
  for (const [stamp, html] of entries) {
    const landed = parse(html).querySelector("template")?.content.querySelector(".landed[data-mine]");
    if (!landed || Number(stamp) <= newestLanded) continue;
    newestLanded = Number(stamp);
    landed.querySelector(".likely")?.remove();
    result.replaceChildren(landed);
  }
});

// The pad that Undo puts back, or a question, covers its reply. So what it took back is said above them.
const undone = Object.assign(document.createElement("p"), { id: "undone", className: "aside", dir: "auto" });
byId("panel").prepend(undone);
const takenBack = () => result.querySelector("[data-undoes] .headline")?.textContent ?? "";
document.addEventListener("risus:pane", () => {
  if (takenBack() && takenBack() === undone.textContent) result.replaceChildren();
  undone.textContent = shown() === "pad" ? takenBack() : "";
});
new MutationObserver(() => shown() === "question" && undone.replaceChildren(takenBack())).observe(result, {
  childList: true,
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-why]");
  const working = button?.closest(".entry, .landed")?.querySelector(".why");
  if (!(button && working)) return;
  const isHidden = working.toggleAttribute("hidden");
  button.setAttribute("aria-expanded", String(!isHidden));
  if (!isHidden) working.scrollIntoView({ block: "nearest" });
});
