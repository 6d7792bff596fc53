// What every seat's Play page has.
import "./views.js";
import "./cast/cast.js";
import "./log/log.js";
import "./dialogs.js";
import "./map/map.js";
import "./talk/post.js";
import { first } from "../static/dom.js";

document.addEventListener("risus:news", ({ detail: { marks } }) => {
  if (typeof marks === "string") first(document, "main").className = marks;
});
