// What every page of a seat does. The server words and decides everything; these scripts only keep track of taps.
import "./actions.js";
import "./prompts.js";
import "./title.js";
import { all, byId } from "./dom.js";
import { follow } from "./live.js";

const result = byId("result");

for (const link of all(document, "#masthead nav a", HTMLAnchorElement)) {
  if (link.pathname === location.pathname) link.setAttribute("aria-current", "page");
}

const more = byId("more", HTMLDetailsElement);
document.addEventListener("click", ({ target }) => {
  if (more.open && !more.contains(target)) more.open = false;
});

byId("dismiss").addEventListener("click", () => result.replaceChildren());

// Asking where it is scrolled to would have the page laid out an extra time.
let isScrolled = false;
result.addEventListener("scroll", () => {
  isScrolled = result.scrollTop > 0;
});
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target === result && isScrolled) result.scrollTop = 0;
});

// The first news must not come before the page's own scripts, and htmx, are listening.
document.addEventListener("DOMContentLoaded", () => {
  htmx.process(document.body);
  follow();
});
