// A game. New lines of its story are shown one at a time, each with the table as it stood then.
import { send, stored } from "./connection.js";
import { button, dialog, el, keep, page, quickButton, say } from "./dom.js";
import { cardFace, drawFelt } from "./felt.js";
import { boxes } from "./lobby.js";
import { drawHelp, drawQuestion, drawRating, drawResult, drawUndo, drawWaiting, moveOf, sendRatings } from "./prompt.js";

const STEP_MS = 900;
const MS_FOR_A_LETTER = 12;
const LONGEST_STEP_MS = 2500;
const MOST_LINES_LISTED = 300;

let screen = null;
let story = { of: "", lines: [] }; // a line has a `felt` if the table after it is known
let shown = 0; // the index of the line that is being shown; past the last, the game is as it is now
let firstNew = 0;
let lastFelt = null; // that was drawn, and the one before it
let feltBefore = null;
let timer = null;
let peek = null;

const isAllBots = () => !page.table.seats.some((seat) => seat.is_person) && story.lines[0]?.felt;
const isCatchingUp = () => shown < story.lines.length;

export function takeStory({ from, lines, steps = [], news, of }) {
  const isSame = of === story.of;
  const taken = lines.map((line, index) => ({ ...line, felt: steps[index] }));
  story = { of, lines: [...story.lines.slice(0, from), ...taken] };
  if (!isSame) {
    const [table, count] = stored("seen")?.split("|") ?? [];
    shown = news ?? (table === of ? Number(count) : steps.some(Boolean) ? 0 : story.lines.length);
    lastFelt = null;
    peek?.close();
  }
  shown = Math.min(shown, story.lines.length, isSame && from ? from : Infinity);
  if (!timer || !isSame) goTo((firstNew = shown), false);
}

// Goes to a line, or on to the next that has something to show.
function goTo(index, draws = true) {
  clearTimeout(timer);
  [timer, shown] = [null, index];
  while (isCatchingUp() && !story.lines[shown].felt && !story.lines[shown].peek) shown++;
  stored("seen", `${story.of}|${shown}`);
  if (draws) drawGame(screen);
}

function skip() {
  const next = story.lines.findIndex((line, index) => index > shown && line.peek);
  goTo(next < 0 ? story.lines.length : next);
}

function showPeek(line) {
  const [of, index] = [story.of, shown];
  const box = (peek = dialog(say("peek"), [
    el("p", line.text),
    el("div.laid", line.peek.map((id) => cardFace(id, "div.card.large"))),
    button(".main", {}, () => box.close(), say("seen")),
  ], { closes: false }));
  box.addEventListener("close", () => {
    if (peek === box) peek = null;
    if (story.of === of && shown === index) goTo(index + 1);
  });
}

function pace(line) {
  if (line.peek) {
    if (!peek) showPeek(line);
  } else {
    timer ??= setTimeout(goTo, Math.min(STEP_MS + MS_FOR_A_LETTER * line.text.length, LONGEST_STEP_MS), shown + 1);
  }
}

function drawSteering() {
  const nextRound = () => story.lines.findIndex((line, index) => index > shown && line.heading);
  const go = (key, index) => quickButton(key === "next" ? ".main" : "", () => goTo(Math.max(Math.min(index(), story.lines.length), 0)), say(key));
  return [
    go("back", () => shown - 1),
    go("next", () => shown + 1),
    go("next_round", () => (nextRound() < 0 ? Infinity : nextRound())),
    go("to_end", () => Infinity),
  ];
}

addEventListener("keydown", ({ key }) => {
  const way = { ArrowRight: 1, ArrowLeft: -1 }[key] * (page.labels?.direction === "rtl" ? -1 : 1);
  if (way && page.felt && isAllBots()) goTo(Math.max(Math.min(shown + way, story.lines.length), 0));
});

function drawPanel(panel, line) {
  const [undo, main, help, ratings, again] = boxes(panel, "div.undo.stack", "div.asking.stack", "div.actions", "div.stack", "div.actions");
  const { turn, result, table } = page;
  const hasEnded = Boolean(result && !line);
  keep(undo, page.undo, () => page.undo && drawUndo(page.undo));
  if (line) {
    const place = isAllBots() && el("p.muted", say("step", { number: shown + 1, count: story.lines.length }));
    keep(main, [shown, line.text], () => [place, el("h2.step", line.text)]);
  } else if (result) {
    keep(main, result, () => drawResult(result));
  } else if (turn.question) {
    keep(main, [turn.seat, turn.number, turn.question], () => [el("p.latest", story.lines.at(-1)?.text), drawQuestion(turn)]);
  } else {
    const waiting = turn.pass_to || (turn.is_shared && turn.seat) ? [] : [turn.waiting_for, turn.sealed, table.seats];
    keep(main, [turn.seat, turn.pass_to, waiting], () => drawWaiting(turn));
  }
  if (isAllBots()) keep(help, "steering", drawSteering);
  else if (line) keep(help, "skip", () => quickButton(".quiet", skip, say("skip")));
  else keep(help, [turn.seat, turn.number, turn.can_undo, turn.is_undo_free, Boolean(turn.question)], () => drawHelp(turn));
  keep(ratings, [hasEnded, table.own], () => hasEnded && table.own.map(() => el("div")));
  [...ratings.children].forEach((box, index) => {
    const hasRated = turn.rated.includes(table.own[index]);
    keep(box, hasRated, () => drawRating(table.own[index], hasRated));
  });
  const playAgain = () => (sendRatings(), send("play_again"));
  keep(again, [hasEnded, table.own, table.has_next], () =>
    hasEnded && table.own.length > 0 && [button("", {}, playAgain, say("play_again")), table.has_next && el("p.hint", say("next_is_open"))],
  );
}

function drawStory(aside) {
  const end = Math.min(shown + 1, story.lines.length);
  const start = Math.max(end - MOST_LINES_LISTED, 0);
  const draw = (line, index) => el(`${line.heading ? "h3" : "p"}.${start + index >= firstNew ? "new" : ""}`, line.text);
  keep(aside, [story.of, end, story.lines[end - 1]?.text], () => [
    el("h2", say("story")),
    el("div.log", { role: "log", tabindex: 0 }, el("div", story.lines.slice(start, end).map(draw))),
  ]);
}

// On a phone not all of the table is in view: go to what has just moved, or to what is asked about.
function scrollToWhatMatters(table, panel, line) {
  const main = screen.parentElement;
  main.style.scrollPaddingBottom = getComputedStyle(panel).position === "sticky" ? `${panel.offsetHeight + 8}px` : "";
  panel.scrollTop = 0;
  const marked = table.querySelector(line ? ".seat .changed" : ".others .offered");
  if (marked) marked.scrollIntoView({ block: "nearest" });
  else if (!line) main.scrollTop = 0;
}

export function drawGame(box) {
  screen = box;
  if (!screen?.isConnected || !page.felt) return;
  const [table, aside, panel] = boxes(screen, "div.felt", "aside.story", "section.prompt");
  const line = story.lines[shown];
  const felt = line?.felt ?? page.felt;
  if (JSON.stringify(felt) !== JSON.stringify(lastFelt)) [feltBefore, lastFelt] = [lastFelt, felt];
  const now = line ? null : { ...page.turn, result: page.result };
  panel.ariaLive = "polite";
  screen.classList.toggle("ended", Boolean(now?.result) && !isAllBots());
  screen.classList.toggle("stepping", Boolean(line));
  keep(table, [felt, now, page.table.seats, page.turn.seat], () => drawFelt(felt, feltBefore, now, moveOf(page.turn).answer));
  const before = panel.children[1]?.shown;
  drawPanel(panel, line);
  if (panel.children[1].shown !== before) scrollToWhatMatters(table, panel, line);
  drawStory(aside);
  if (line && !isAllBots()) pace(line);
}
