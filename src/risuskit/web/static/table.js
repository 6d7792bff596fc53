// The play page of a seat that can act. The cards and the log, which a watcher has too, load by themselves.
import "./pad.js";
import "./advice.js";
import "./command.js";
import "./dialogs.js";
import "./in-place.js";
import "./keys.js";
import "./spells.js";
import "./talk.js";
import "./tray.js";
