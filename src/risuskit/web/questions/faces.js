// The keypad for real dice. Each roll's box holds what will be sent, and its row of dice is a picture of that.
import { all, byId, enclosing, first } from "../static/dom.js";

const prompts = byId("prompts");
/** The id of the box that the keypad fills. */
let entering = "";

/** @param {Element} row */
const boxOf = (row) => first(row, "[name=faces]", HTMLInputElement);
/** @param {HTMLElement} row */
const isTotal = (row) => /^\s*[=?]/.test(boxOf(row).value);

/**
 * The faces so far. Where no face has two digits, they need no spaces.
 * @param {HTMLElement} row
 * @returns {string[]}
 */
function facesOf(row) {
  const face = row.dataset.sides === "F" ? /[-−]1?|\+1?|[01]/g : Number(row.dataset.sides) < 10 ? /\d/g : /\d+/g;
  return isTotal(row) ? [] : (boxOf(row).value.match(face) ?? []);
}

/** @param {HTMLElement} row */
const leftIn = (row) => (isTotal(row) ? 0 : Number(row.dataset.dice) - facesOf(row).length);

/**
 * @param {string | undefined} face
 * @param {string | undefined} sides
 */
function die(face, sides) {
  const drawn = Object.assign(document.createElement("i"), { className: face ? "die" : "die blank" });
  if (face && sides === "6" && /[1-6]/.test(face)) drawn.dataset.face = face;
  else if (face) drawn.append(Object.assign(document.createElement("b"), { textContent: face }));
  return drawn;
}

/** @param {HTMLFormElement} form */
export function drawThrows(form) {
  const rows = all(form, ".throw");
  const active = rows.find((row) => boxOf(row).id === entering) ?? rows.find((row) => leftIn(row) > 0) ?? rows.at(-1);
  for (const row of rows) {
    const [faces, left] = [facesOf(row), leftIn(row)];
    const dice = Array.from({ length: faces.length + Math.max(left, 0) }, (_, at) => die(faces[at], row.dataset.sides));
    row.classList.toggle("entering", row === active);
    first(row, ".dice").replaceChildren(...dice);
    first(row, ".total").textContent = isTotal(row) ? boxOf(row).value.replace("=", "") : "";
    first(row, "[data-left]").textContent =
      left > 0 ? `· ${left} to go` : left ? `· ${-left} extra` : "· tap to change";
  }
  for (const keypad of all(form, ".keypad")) {
    keypad.hidden = keypad.dataset.sides !== active?.dataset.sides;
    keypad.classList.toggle("second", Boolean(active?.matches(".second")));
  }
}

/**
 * @param {HTMLElement} row
 * @param {string} [faces] What it holds from now on.
 */
function enter(row, faces) {
  const box = boxOf(row);
  if (faces !== undefined) box.value = faces;
  entering = box.id;
  if (!box.form) return;
  drawThrows(box.form);
  if (document.activeElement?.matches("[name=faces]")) box.focus();
}

/**
 * Adds a face and moves on from a full row or, with no face, takes back the last.
 * @param {HTMLElement} form
 * @param {string} face
 */
function press(form, face) {
  const [rows, row] = [all(form, ".throw"), first(form, ".entering")];
  if (!face) {
    const last = boxOf(row).value ? row : (rows[rows.indexOf(row) - 1] ?? row);
    return enter(last, facesOf(last).slice(0, -1).join(" "));
  }
  if (leftIn(row) > 0 || isTotal(row)) enter(row, [...facesOf(row), face].join(" "));
  const next = leftIn(row) > 0 ? null : rows.find((one) => leftIn(one) > 0);
  if (next) enter(next);
}

prompts.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { enters, changes, asks = "" } = button.dataset;
  if (button.form && enters !== undefined) press(button.form, enters);
  if (button.matches(".tray")) enter(enclosing(button, ".throw"), "");
  if (changes) enter(enclosing(first(byId(asks), `[name=to][value="${changes}"]`), ".throw"), "");
  if (button.form && "rollsRest" in button.dataset) {
    const owed = all(button.form, ".throw").filter((row) => !boxOf(row).defaultValue);
    const unfinished = owed.filter((row) => leftIn(row) > 0);
    for (const row of unfinished.length ? unfinished : owed) boxOf(row).value = "?";
    button.form.requestSubmit();
  }
});

// The keypad leaves the caret in its box, so that Enter still sends.
prompts.addEventListener("mousedown", (event) => event.target.closest(".keypad, .tray") && event.preventDefault());

for (const name of ["input", "focusin"]) {
  prompts.addEventListener(name, ({ target }) => {
    if (target instanceof HTMLElement && target.matches("[name=faces]")) enter(enclosing(target, ".throw"));
  });
}

// Enter goes on to the next roll, and sends them all from the last.
prompts.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key !== "Enter" || !(target instanceof HTMLInputElement && target.name === "faces" && target.value)) return;
  const next = all(enclosing(target, "form"), ".throw").find((row) => !boxOf(row).value);
  if (!next) return;
  event.preventDefault();
  enter(next);
});
