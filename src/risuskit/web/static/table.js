// Wires the page together. The server words and decides everything; these scripts only keep track of taps.
import "./command.js";
import "./paste.js";
import { follow } from "./live.js";
import { showPicks } from "./pad.js";

const result = document.getElementById("result");

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.target.id === "odds") ctx.target.setAttribute("aria-busy", "true");
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  ctx.target.removeAttribute?.("aria-busy");
  if (ctx.target !== result) return;
  result.scrollTop = 0;
  // Healing from a card should not carry the page away from the cards, unless it was refused.
  if (!ctx.request.action.endsWith("heal") || ctx.response.status >= 400) result.scrollIntoView({ block: "nearest" });
});

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (!ctx?.request.action.startsWith("do/")) return;
  const message = document.createElement("p");
  message.className = "refusal";
  message.textContent = "The table did not answer. Look at the log before trying again.";
  result.replaceChildren(message);
});

// The first news makes the log load, so htmx has to be listening by then.
htmx.process(document.body);
follow(() => {
  showPicks();
  htmx.trigger(document.body, "table-changed");
});
