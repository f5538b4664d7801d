// Makes elements. Whatever comes from the server or from a person goes in as text, never as markup.

// What the server has sent, by part.
export const page = {};

export function say(key, values = {}) {
  return page.labels[key].replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? digits(value) : `\u2068${value}\u2069`;
  });
}

export const listed = (names) => names.map((name) => `\u2068${name}\u2069`).join(say("comma"));

export const digits = (number) => String(number).replace(/\d/g, (digit) => page.labels.digits[digit]);

// el("p.muted", {title: "…"}, "text", child). A child that is null or false is left out.
export function el(selector, ...children) {
  const [name, ...classes] = selector.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  const hasAttributes = children[0]?.constructor === Object;
  for (const [key, value] of Object.entries(hasAttributes ? children.shift() : {})) {
    if (key.startsWith("on")) element[key] = value;
    else if (value != null && value !== false) element.setAttribute(key, value);
  }
  element.append(...children.flat(2).filter(Boolean));
  return element;
}

// A press counts only if it began when its control had been there for a while. So no double press,
// and no tap that was meant for the last screen, can answer the next question.
const ARMING_MS = 600;
let pressedAt = null;
addEventListener("click", () => (pressedAt = null));
addEventListener("pointerdown", (event) => (pressedAt = event.timeStamp), true);
addEventListener("keydown", (event) => {
  if (!event.repeat) pressedAt = event.timeStamp;
  else if (event.key === "Enter" || event.target.matches("button")) event.preventDefault();
}, true);

export function button(selector, attributes, action, ...children) {
  const shownAt = performance.now();
  const onclick = (event) => {
    // A screen reader clicks with no key or pointer going down.
    if ((pressedAt ?? event.timeStamp) - shownAt >= ARMING_MS) action();
  };
  const control = el(`button${selector}`, { type: "button", "aria-disabled": "true", ...attributes, onclick }, ...children);
  setTimeout(() => control.removeAttribute("aria-disabled"), ARMING_MS);
  return control;
}

// For what only shows something, and so may be pressed at once.
export const quickButton = (selector, onclick, ...children) => el(`button${selector}`, { type: "button", onclick }, ...children);

export const field = (label, control) => el("label.field", el("span", label), control);

export const nameInput = (attributes = {}) =>
  el("input", { required: "", maxlength: page.labels.longest.name, dir: "auto", autocomplete: "off", ...attributes });

export function form(onsubmit, ...children) {
  return el("form.stack", { onsubmit: (event) => (event.preventDefault(), onsubmit(event.target)) }, ...children);
}

// Draws a box anew only if what it shows has changed, so that a press or a half-typed text is never lost.
export function keep(box, state, draw) {
  const shown = JSON.stringify([page.labels.language, state]);
  if (box.shown === shown) return box;
  const hadFocus = box.contains(document.activeElement);
  box.shown = shown;
  box.replaceChildren(...[draw()].flat(3).filter(Boolean));
  if (hadFocus) {
    box.tabIndex = -1;
    box.focus({ preventScroll: true });
  }
  return box;
}

export function dialog(title, content, { closes = true } = {}) {
  const close = closes && quickButton(".quiet", () => box.close(), say("close"));
  const box = el("dialog", { "aria-label": title, onclose: () => box.remove() }, el("header", el("h2", title), close), el("div.stack", content));
  if (closes) box.addEventListener("click", (event) => event.target === box && box.close());
  document.body.append(box);
  box.showModal();
  return box;
}
