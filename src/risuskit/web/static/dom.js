// Finds the parts of a page, and says which one is missing or is not what was expected.

/**
 * @template {Element} [T=HTMLElement]
 * @param {unknown} found
 * @param {string} name
 * @param {new () => T} [kind]
 */
function checked(found, name, kind) {
  const wanted = kind ?? HTMLElement;
  if (!(found instanceof wanted)) throw new TypeError(`The page has no ${wanted.name} at ${name}.`);
  return /** @type {T} */ (found);
}

/**
 * The element with this id, which must be there.
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 */
export const byId = (id, kind) => checked(document.getElementById(id), `#${id}`, kind);

/**
 * The first match, which must be there.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} within
 * @param {string} selector
 * @param {new () => T} [kind]
 */
export const first = (within, selector, kind) => checked(within.querySelector(selector), selector, kind);

/**
 * The nearest match that an element is in, which must be there.
 * @param {Element} element
 * @param {string} selector
 */
export const enclosing = (element, selector) => checked(element.closest(selector), selector);

/**
 * Every match.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} within
 * @param {string} selector
 * @param {new () => T} [kind]
 */
export const all = (within, selector, kind) =>
  [...within.querySelectorAll(selector)].map((found) => checked(found, selector, kind));

/**
 * Every match of a selector that names only inputs, selects and textareas.
 * @param {ParentNode} within
 * @param {string} selector
 */
export const controls = (within, selector) => /** @type {Control[]} */ (all(within, selector));

/**
 * A form's input of this name, which must be there.
 * @param {HTMLFormElement | null} form
 * @param {string} name
 */
export const inputOf = (form, name) => checked(form?.elements.namedItem(name), `[name=${name}]`, HTMLInputElement);

/**
 * A form's fields as a query string.
 * @param {FormData} fields None of them is a file.
 */
export const encoded = (fields) =>
  String(new URLSearchParams([...fields].map(([name, value]) => [name, String(value)])));

/**
 * The server's HTML as nodes that are not yet on the page.
 * @param {string} html
 */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * Does something once the page has been painted as it now stands.
 * @param {() => void} work
 */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));
