// What every page of a seat does. The server words and decides everything; these scripts only keep track of taps.
import "../questions/prompts.js";
import "../static/menus.js";
import "./actions.js";
import "./result.js";
import "./title.js";
import { all, parse } from "../static/dom.js";
import { patch } from "../static/patch.js";
import { follow } from "./live.js";

for (const link of all(document, "#masthead nav a", HTMLAnchorElement)) {
  if (link.pathname === location.pathname) link.setAttribute("aria-current", "page");
}

// A `data-part` is drawn again whenever the socket sends HTML under its id.
document.addEventListener("risus:news", ({ detail: news }) => {
  for (const part of all(document, "[data-part]")) {
    const html = news[part.id];
    if (typeof html === "string") patch(part, parse(html));
  }
});

// The first news must not come before the page's own scripts, and htmx, are listening.
document.addEventListener("DOMContentLoaded", () => {
  htmx.process(document.body);
  follow();
});
