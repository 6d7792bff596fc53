// What this browser keeps for one seat. It may refuse to keep anything, and then it lasts until a reload.

/** @param {string} name */
const keyOf = (name) => `${document.body.dataset.base}${name}`;

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(keyOf(name), value);
  } catch {}
}
