// The notebook in a player's Story tab. It and its styles are fetched when a chip first asks for them, or a session ends.
import { pack, turnTo } from "./notebook.js";

const styles = Object.assign(document.createElement("link"), { rel: "stylesheet" });
styles.href = String(new URL("notebook.css", import.meta.url));
await new Promise((settle) => document.head.append(Object.assign(styles, { onload: settle, onerror: settle })));

export { pack, turnTo };
