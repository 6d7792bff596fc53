// The Play page of a seat that can act. What a watcher has too is loaded by watch.js.
import "./watch.js";
import "../sheet/sheet.js";
import "./advancing/advancing.js";
import "./cast/choosing.js";
import "./in-place.js";
import "./keys.js";
import "./pad/going-back.js";
import "./pad/pad.js";
import "./pad/shortcuts.js";
import "./pad/spells.js";
import "./talk/talk.js";
