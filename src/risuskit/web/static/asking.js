// Questions that follow the typing: one at a time, and always ending on the latest.
import { parse } from "./dom.js";

/**
 * @param {string} name
 * @param {string | Record<string, string>} fields
 */
export async function ask(name, fields) {
  const response = await fetch(`ask/${name}`, { method: "POST", body: new URLSearchParams(fields) });
  if (response.headers.has("Risus-Trouble")) throw new TypeError("The table is away."); // as for a dropped connection
  return parse(await response.text());
}

/**
 * Returns a function that calls `work` after a pause. A call that comes meanwhile runs it once more afterwards.
 * @param {() => Promise<unknown>} work
 * @param {number} pause
 */
export function patiently(work, pause) {
  let timer = 0;
  let running = false;
  let wanted = false;
  async function run() {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      // A dropped connection is shown by the masthead, and its return asks again.
      await work().catch((error) => {
        if (!(error instanceof TypeError)) reportError(error);
      });
    }
    running = false;
  }
  return (wait = pause) => {
    clearTimeout(timer);
    timer = setTimeout(run, wait);
  };
}
