// The panel under the table: the open question, whom the game waits for, or how it ended.
import { send, sendMove } from "./connection.js";
import { button, digits, el, field, form, listed, page, say } from "./dom.js";

const MOST_NUMBER_BUTTONS = 16;
const nameOf = (seat) => page.table.seats[seat - 1].name;

// A move names the question that was on screen when its control was drawn.
export function moveOf({ seat, number }) {
  const move = { table: page.table.id, seat, number };
  return { answer: (option) => sendMove({ ...move, option }), ask: (request) => send(request, move) };
}

function optionButtons({ options, hint, kind }, answer) {
  if (kind === "number" && options.length > MOST_NUMBER_BUTTONS) {
    const menu = el("select", { "aria-label": say("your_number") }, options.map(({ option, title }) => el("option", { value: option, selected: option === hint }, title)));
    return el("div.actions", menu, button(".main.option", {}, () => answer(menu.value), say("done")));
  }
  return el(`div.options.${options.some((each) => each.detail) ? "" : "short"}`,
    options.map(({ option, title, detail }) =>
      button(`.option.${option === hint ? "hinted" : ""}`, {}, () => answer(option), el("strong", title), detail && el("small", detail)),
    ),
  );
}

export function drawQuestion(turn) {
  const { context, text, chosen, options, hint } = turn.question;
  return [
    context.map((sentence) => el("p.muted", sentence)),
    el("h2", text),
    chosen.length > 0 && el("p.so-far", say("chosen", { names: listed(chosen.map((each) => each.title)) })),
    hint && el("p.hint", say("hint_is", { name: options.find((each) => each.option === hint).title })),
    optionButtons(turn.question, moveOf(turn).answer),
  ];
}

export function drawWaiting({ seat, is_shared, pass_to, waiting_for, sealed }) {
  const { id, own, seats } = page.table;
  if (is_shared && seat) {
    return [el("h2", say("about_hide")), button(".main", {}, () => send("take_screen", { seat: 0 }), say("hide"))];
  }
  if (pass_to) {
    const name = nameOf(pass_to);
    return [el("h2", say("pass", { name })), button(".main", {}, () => send("take_screen", { seat: pass_to }), say("i_am", { name })), el("p.muted", say("about_pass"))];
  }
  const stoodIn = own.filter((each) => seats[each - 1].has_stand_in);
  const takeBack = () => stoodIn.forEach((each) => send("stand_in", { table: id, seat: each, is_on: false }));
  return [
    el("h2", waiting_for.includes(seat) ? say("answered") : say("waiting_for", { names: listed(waiting_for.map(nameOf)) })),
    sealed.length > 0 && el("p.so-far", say("sealed", { names: listed(sealed) })),
    !own.length && el("p.muted", say("watching")),
    stoodIn.length > 0 && [el("p", say("stood_in")), button(".main", {}, takeBack, say("take_back"))],
  ];
}

export function drawHelp(turn) {
  const { ask } = moveOf(turn);
  return [
    turn.question?.options.length > 1 && button(".quiet", {}, () => ask("hint"), say("hint")),
    turn.can_undo && button(".quiet", {}, () => ask("undo"), say(turn.is_undo_free ? "change_answer" : "undo")),
    turn.is_shared && turn.question && button(".quiet", {}, () => send("take_screen", { seat: 0 }), say("hide")),
  ];
}

export function drawUndo({ text, number, is_asked }) {
  const answer = (agrees) => () => send("consent", { number, agrees });
  return [el("p", text), number != null && el("div.actions", is_asked && button(".main", {}, answer(true), say("agree")), button("", {}, answer(false), say(is_asked ? "disagree" : "cancel")))];
}

export function drawResult({ verdict, parts }) {
  return [el("h2", verdict), el("ul", parts.map((part) => el("li", part)))];
}

// What has been filled in is not lost by moving on.
export function sendRatings() {
  for (const filled of document.querySelectorAll(".prompt form")) {
    if ([...new FormData(filled).values()].some(Boolean)) filled.requestSubmit();
  }
}

export function drawRating(seat, hasRated) {
  const name = nameOf(seat);
  if (hasRated) return el("p.hint", say("thanks", { name }));
  const marks = [1, 2, 3, 4, 5].map((value) => el("label", el("input", { type: "radio", name: "rating", value }), el("span", digits(value))));
  const cards = Object.entries(page.cards).map(([value, card]) => el("option", { value }, card.name));
  const rate = ({ elements: { rating, card, note } }) => send("rate", { seat, rating: Number(rating.value) || null, card: card.value, note: note.value });
  return form(rate,
    el("h3", say("rate", { name })),
    el("fieldset.marks", el("legend", say("rating")), marks),
    field(say("confusing"), el("select", { name: "card" }, el("option", { value: "" }, say("no_card")), cards)),
    field(say("note"), el("textarea", { name: "note", maxlength: page.labels.longest.note, dir: "auto" })),
    el("button.main", say("send")),
  );
}
