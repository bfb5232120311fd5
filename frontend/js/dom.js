const SVG = "http://www.w3.org/2000/svg";

/** Build an element: h("p.note", {id: "x"}, "text"). Strings become text, never markup. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag || "div"), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS(SVG, tag), classes, rest);
}

/** Replace an element's children, with the same leniency as `h`. */
export function setChildren(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

/** Through the style object, because our Content-Security-Policy forbids style attributes. */
export function setVars(element, vars) {
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
}

/** Play a class's animation from its start. */
export function animate(element, className) {
  element.classList.remove(className);
  element.getBoundingClientRect();
  element.classList.add(className);
}

function fill(element, classes, rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name === "vars") setVars(element, value);
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  setChildren(element, rest);
  return element;
}

const STRAY_TAP_MS = 800;

/** A screen that replaces a game in play must not take the taps that were meant for the game. */
export function ignoreStrayTaps(element) {
  if (!matchMedia("(pointer: coarse)").matches) return;
  element.classList.add("is-arriving");
  setTimeout(() => element.classList.remove("is-arriving"), STRAY_TAP_MS);
}
