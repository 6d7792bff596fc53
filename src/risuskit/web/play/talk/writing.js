// The Play page as a book to write in: the story takes the wide column. This browser remembers the choice.
import { byId } from "../../static/dom.js";
import { showView } from "../views.js";
import { openOracle } from "./tray.js";

const KEPT = `writing ${location.pathname}`;
const PASSAGE = `passage ${location.pathname}`;

const page = document.documentElement;
const said = byId("said");
const toggle = document.getElementById("write");

export const isWriting = () => page.classList.contains("writing");

/**
 * @param {string} name
 * @param {string} value A blank forgets it.
 */
function store(name, value) {
  try {
    if (value) localStorage.setItem(name, value);
    else localStorage.removeItem(name);
  } catch {
    // The storage is full. The tab still has its own copy of a draft.
  }
}

/**
 * Keeps what is being written, even if the tab is closed.
 * @param {string} text
 */
export const keepPassage = (text) => store(PASSAGE, isWriting() ? text : "");
export const keptPassage = () => (isWriting() && localStorage.getItem(PASSAGE)) || "";

if (toggle) {
  /** @param {boolean} is */
  const setWriting = (is) => {
    page.classList.toggle("writing", is);
    toggle.textContent = is ? "Stop writing" : "Write";
    if (is) showView("story");
  };
  setWriting(Boolean(localStorage.getItem(KEPT)));
  toggle.addEventListener("click", () => {
    setWriting(!isWriting());
    store(KEPT, isWriting() ? "yes" : "");
    document.dispatchEvent(new Event("risus:writing"));
    if (isWriting()) said.focus();
  });
  byId("open-oracle").addEventListener("click", openOracle);
  // After a roll or a question, the next thing is to write what it means.
  byId("tray").addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    const isDone = ctx.sourceElement.matches("form") && ctx.response.status < 400;
    if (isDone && isWriting() && matchMedia("(hover: hover)").matches) said.focus();
  });
  if (/Mac/.test(navigator.userAgent)) byId("sending-key").firstElementChild?.replaceChildren("⌘");
}
