// The little that must happen in the browser itself. All else is decided in Python.
"use strict";

async function withEditor(id, work) {
  const component = getElement(id);
  await component?.editorPromise;
  if (component?.editor) work(component, component.editor);
}

window.studio = {
  nameEditor: (id, label) => withEditor(id, (_, view) => view.contentDOM.setAttribute("aria-label", label)),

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
    document.querySelector("button[data-key=save]")?.click();
  } else if (event.key === "Escape") {
    [...document.querySelectorAll(".sheet [data-close]")].pop()?.click();
  } else if (target.matches(".stepper input") && ["ArrowUp", "ArrowDown"].includes(event.key)) {
    event.preventDefault();
    count(target, event.key === "ArrowUp" ? 1 : -1);
  } else if (["ArrowLeft", "ArrowRight"].includes(event.key) && !event.altKey && !target.closest(".sheet")) {
    const isForward = (event.key === "ArrowRight") === (document.dir !== "rtl");
    document.querySelector(`[data-arrow=${isForward ? "next" : "back"}]`)?.click();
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

addEventListener("beforeunload", (event) => {
  if (document.querySelector(".sheet .unfinished")) event.preventDefault();
});

// When a part is drawn anew, the keyboard's place goes to the control that stands for the old one.
let lastFocused = null;
document.addEventListener("focusin", (event) => (lastFocused = event.target));

function keepFocus() {
  if (!lastFocused || lastFocused.isConnected || document.activeElement !== document.body) return;
  const scope = [...document.querySelectorAll(".sheet")].pop() ?? document;
  const withKey = (key) => [...scope.querySelectorAll("[data-key]:not(:disabled)")].filter((each) => each.dataset.key === key);
  const key = lastFocused.dataset.key;
  const moves = withKey("move").filter((each) => each.closest(".prompt"));
  const heir = (key !== "move" && withKey(key)[0]) || moves[0];
  heir?.focus({ preventScroll: true });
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
