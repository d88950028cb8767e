/** Making elements, and changing the page to match new ones. Text always goes in as text. */

/** @import { Child } from "./types.js" */

/** @typedef {Record<string, unknown>} Attributes */

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onsubmit"]);

/**
 * @param {unknown} value
 * @returns {value is Attributes}
 */
const isAttributes = (value) => value?.constructor === Object;

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes | Child} first
 * @param {Child[]} rest
 * @returns {E}
 */
function fill(element, first, rest) {
  if (isAttributes(first)) for (const name in first) setAttribute(element, name, first[name]);
  else for (const node of nodes(first)) element.appendChild(node);
  for (const node of nodes(rest)) element.appendChild(node);
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  if (value === null || value === undefined || value === false) return;
  if (name.startsWith("on")) Object.assign(element, { [name]: value });
  // The content security policy forbids style attributes, but not the style object.
  else if (name.startsWith("--")) element.style.setProperty(name, String(value));
  else if (name === "class") addClasses(element, value);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * @param {Element} element
 * @param {unknown} value A string, or a list in which anything falsy is passed over.
 */
function addClasses(element, value) {
  const all = [element.getAttribute("class")].concat(/** @type {string} */ (value));
  const names = all.filter(Boolean).join(" ");
  if (names) element.setAttribute("class", names);
}

/**
 * @param {Child} child
 * @param {Node[]} found
 */
function nodes(child, found = []) {
  if (Array.isArray(child)) for (const each of child) nodes(each, found);
  else if (child instanceof Node) found.push(child);
  else if (child || child === 0) found.push(document.createTextNode(String(child)));
  return found;
}

/** @param {Node} parent */
function childrenOf(parent) {
  const found = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) found.push(node);
  return found;
}

/**
 * @param {string} tag With any classes, as in "button.primary".
 * @param {Attributes | Child} [first] Its attributes, if it has any.
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function h(tag, first, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name || "div");
  if (classes.length) element.className = classes.join(" ");
  if (name === "button") element.setAttribute("type", "button");
  return fill(element, first, children);
}

/**
 * @param {string} tag
 * @param {Attributes | Child} [first]
 * @param {...Child} children
 * @returns {SVGElement}
 */
export function svg(tag, first, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), first, children);
}

/**
 * Make a parent's children like the given ones, keeping the elements that are already there.
 * So a redraw doesn't lose the focus, or the tap that a finger is in the middle of.
 * Siblings are matched by `data-key`, and otherwise in order. A button or link is kept only for
 * one that does the same, so neither the focus nor a finger comes to rest on something else.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  const spare = childrenOf(parent);
  const wanted = nodes(children).map((fresh) => {
    const index = spare.findIndex((old) => sameKind(old, fresh));
    return index < 0 ? fresh : update(spare.splice(index, 1)[0], fresh);
  });
  const orphaned = spare.some((old) => old.contains(document.activeElement));
  for (const old of spare) old.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  // The keyboard goes on from where its control was, and not from the top of the page.
  if (orphaned && parent instanceof HTMLElement && parent.isConnected) {
    if (parent.tabIndex < 0) parent.tabIndex = -1;
    parent.focus({ preventScroll: true });
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function sameKind(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return false;
  if (!(old instanceof Element && fresh instanceof Element)) return true;
  return identity(old) === identity(fresh);
}

/** @param {Element} element */
function identity(element) {
  const key = element.getAttribute("data-key");
  if (key !== null || !element.matches("button, a")) return key;
  const name = element.getAttribute("data-move") || element.getAttribute("aria-label");
  return name ?? element.textContent;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof HTMLElement || old instanceof SVGElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  const model = /** @type {HTMLElement} */ (fresh);
  for (const name of old.getAttributeNames()) {
    const opened = name === "open" && old instanceof HTMLDetailsElement;
    const focused = name === "tabindex" && old === document.activeElement;
    if (!model.hasAttribute(name) && !opened && !focused) old.removeAttribute(name);
  }
  for (const name of model.getAttributeNames()) {
    const value = String(model.getAttribute(name));
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
    if (name === "value") Object.assign(old, { value });
  }
  for (const name of HANDLERS)
    if (old[name] !== model[name]) Object.assign(old, { [name]: model[name] });
  if (old instanceof HTMLInputElement) old.checked = model.hasAttribute("checked");
  if (old instanceof HTMLOptionElement) old.selected = model.hasAttribute("selected");
  patch(old, childrenOf(model));
  return old;
}

/** @param {Event} event */
export function fieldOf(event) {
  return /** @type {HTMLInputElement} */ (event.target);
}

/**
 * A handler for a form's submit event.
 * @param {(value: (name: string) => string, form: HTMLFormElement) => void} use
 */
export function submitted(use) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const data = new FormData(form);
    use((name) => String(data.get(name) ?? ""), form);
  };
}

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
export const all = (parent, selector) =>
  [...parent.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
