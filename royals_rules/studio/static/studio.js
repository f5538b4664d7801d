// The little that must happen in the browser itself. All else is decided in Python.
"use strict";

async function withEditor(id, work) {
  const component = getElement(id);
  await component?.editorPromise;
  if (component?.editor) work(component, component.editor);
}

window.studio = {
  // The editor's undo is for what is typed in it, so a text from the server stays out of its history.
  prepareEditor: (id, label) =>
    withEditor(id, async (component, view) => {
      view.contentDOM.setAttribute("aria-label", label);
      const { Transaction } = await import("nicegui-codemirror");
      const dispatch = Object.getPrototypeOf(view).dispatch.bind(view);
      const apart = { annotations: Transaction.addToHistory.of(false) };
      view.dispatch = (...specs) => (component.emitting === false ? dispatch(...specs, apart) : dispatch(...specs));
    }),

  // Marks for a text that has been typed on since would land in the wrong place; newer ones will come.
  underline: (id, length, marks, tips) =>
    withEditor(id, (component, view) => {
      if (view.state.doc.length !== length) return;
      component.setDecorations(marks);
      component.setLineTooltips(tips);
    }),

  goTo: (id, lineNumber, column) =>
    withEditor(id, (component, view) => {
      const line = view.state.doc.line(Math.min(lineNumber, view.state.doc.lines));
      view.dispatch({ selection: { anchor: Math.min(line.from + column - 1, line.to) } });
      component.revealLine(line.number);
      view.focus();
    }),
};

// Counts a box up or down: a number, or the number at the end of "players + 1".
function count(input, by) {
  const digits = input.parentElement.dataset.digits;
  const text = input.value.replace(/./g, (mark) => (digits.includes(mark) ? digits.indexOf(mark) : mark)).trim();
  if (/^-?\d*$/.test(text)) {
    input.value = String((Number(text) || 0) + by).replace(/\d/g, (digit) => digits[digit]);
  } else {
    const [, start, sign, amount] = text.match(/^(.*?)(?:\s*([+-])\s*(\d+))?$/);
    const added = (sign ? Number(sign + amount) : 0) + by;
    input.value = added ? `${start} ${added < 0 ? "-" : "+"} ${Math.abs(added)}` : start;
  }
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

// The second half of a double press would land on whatever the first brought under the pointer.
const DOUBLE_PRESS_MS = 500;
const SAME_SPOT_PIXELS = 12;
let lastPress = null;

function isSecondHalf(event) {
  if (!lastPress || event.timeStamp - lastPress.timeStamp > DOUBLE_PRESS_MS) return false;
  const isByKey = (press) => press.detail === 0;
  if (isByKey(event) || isByKey(lastPress)) return isByKey(event) === isByKey(lastPress);
  return Math.hypot(event.clientX - lastPress.clientX, event.clientY - lastPress.clientY) < SAME_SPOT_PIXELS;
}

function pressOnce(event) {
  // A click that is passed on by a label or by this script belongs to the press that caused it.
  if (!event.isTrusted || (event.detail === 0 && event.target.matches("input"))) return;
  const control = event.target.closest("button, a, summary, .switch");
  if (!control || (control === lastPress?.control && control.matches("[data-repeats], .switch, summary"))) return;
  if (isSecondHalf(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (control.matches("button, a")) {
    const { timeStamp, detail, clientX, clientY } = event;
    lastPress = { timeStamp, detail, clientX, clientY, control };
  }
}

function keyOnce(event) {
  const isPress = event.key === "Enter" || (event.key === " " && event.target.matches("button, summary"));
  if (!isPress) {
    lastPress = null;
  } else if (!event.target.closest("textarea, .cm-editor")) {
    const isSoonAfter = lastPress?.detail === 0 && event.timeStamp - lastPress.timeStamp < DOUBLE_PRESS_MS;
    if (event.repeat || (isSoonAfter && !event.target.matches("[data-repeats]"))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.target.matches("input")) {
      lastPress = { timeStamp: event.timeStamp, detail: 0 };
    }
  }
}

addEventListener("click", pressOnce, true);
addEventListener("keydown", keyOnce, true);
for (const kind of ["input", "change"]) addEventListener(kind, (event) => event.target.closest(".stepper") || (lastPress = null), true);

document.addEventListener("click", (event) => {
  const step = event.target.closest("[data-step]");
  if (step) count(step.parentElement.querySelector("input"), Number(step.dataset.step));
  // A browser opens its file chooser only in answer to a click of its own.
  const upload = event.target.closest("[data-upload]");
  if (upload) document.getElementById(upload.dataset.upload).querySelector("input").click();
});

document.addEventListener("keydown", (event) => {
  const target = event.target;
  if ((event.ctrlKey || event.metaKey) && event.code === "KeyS") {
    event.preventDefault();
    emitEvent("save"); // the button may not be there yet, if the last key is still on its way
  } else if (event.key === "Escape") {
    [...document.querySelectorAll(".sheet [data-close]")].pop()?.click();
  } else if (target.matches(".stepper input") && ["ArrowUp", "ArrowDown"].includes(event.key)) {
    event.preventDefault();
    count(target, event.key === "ArrowUp" ? 1 : -1);
  } else if (event.key === "Enter" && target.dataset?.enter === "next") {
    target.nextElementSibling.click();
  } else if (event.key === "Enter" && target.dataset?.enter === "main") {
    target.closest(".sheet").querySelector("footer .main").click();
  }
});

document.addEventListener("focusin", (event) => {
  const isFirstVisit = event.target.matches?.(".sheet [data-autofocus]") && !event.target.dataset.visited;
  if (isFirstVisit) {
    event.target.dataset.visited = "true";
    event.target.select();
  }
});

// When a part is drawn anew, the keyboard's place goes to the control that stands for the old one.
let lastFocused = null;
document.addEventListener("focusin", (event) => (lastFocused = event.target));

function keepFocus() {
  if (!lastFocused || lastFocused.isConnected || document.activeElement !== document.body) return;
  const scope = [...document.querySelectorAll(".sheet")].pop() ?? document;
  const controls = [...scope.querySelectorAll("[data-key]:not(:disabled)")];
  controls.find((each) => each.dataset.key === lastFocused.dataset.key)?.focus({ preventScroll: true });
}

addEventListener("DOMContentLoaded", () => {
  const app = document.getElementById("app");
  new MutationObserver(keepFocus).observe(document.body, { childList: true, subtree: true });
  // What is typed while the server is away could not be kept, so nothing can be.
  const lost = document.getElementById("popup");
  new MutationObserver(() => {
    const isAway = lost.ariaHidden === "false";
    for (const part of [app, ...document.querySelectorAll(".sheet")]) part.inert = isAway;
  }).observe(lost, { attributeFilter: ["aria-hidden"] });
});
