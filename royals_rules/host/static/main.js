// The page of a table. It holds no rules: it draws what the server sends, and passes on what is pressed.
import { connect, isInTheStudio, send, speak } from "./connection.js";
import { el, keep, page, quickButton, say } from "./dom.js";
import { drawGame, takeStory } from "./game.js";
import { openHosting, refreshHosting, showWayBack } from "./hosting.js";
import { drawLobby, drawSeats, drawWelcome, leave, showRules } from "./lobby.js";

const NOTICE_MS = 4000;
const [top, alerts, main, notice] = ["top", "alerts", "main", "notice"].map((id) => document.getElementById(id));
let isConnected = true;
let noticeTimer = null;

function showNotice(text) {
  // An open dialog lies over everything else.
  (document.querySelector("dialog") ?? document.body).append(notice);
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), NOTICE_MS);
}

function drawTop() {
  const others = Object.entries(page.labels.languages).filter(([code]) => code !== page.labels.language);
  return [
    el("h1", el("bdi", page.title)),
    quickButton(".quiet", () => send("read_rules"), say("rules")),
    page.host && quickButton(".quiet", openHosting, say("host")),
    !isInTheStudio && others.map(([code, name]) => quickButton(".quiet", () => speak(code), el("span", { lang: code }, name))),
    page.table && quickButton(".quiet", leave, say("leave_short")),
  ];
}

function screenOf() {
  if (page.closed?.is_final || !page.title) return ["closed", () => {}];
  if (page.felt) return [`game ${page.table.id}`, drawGame];
  if (page.table) return [`seats ${page.table.id}`, drawSeats];
  return page.lobby ? ["lobby", drawLobby] : ["welcome", drawWelcome];
}

function draw() {
  Object.assign(document.documentElement, { lang: page.labels.language, dir: page.labels.direction });
  document.title = page.title ?? "Royals";
  const [screen, drawScreen] = screenOf();
  const warnings = [page.closed?.text ?? (!isConnected && say("connecting")), page.host?.trouble].filter(Boolean);
  keep(alerts, warnings, () => warnings.map((text) => el("p", text)));
  keep(top, [screen, page.title, Boolean(page.host)], () => screen !== "closed" && drawTop());
  keep(main, screen, () => el(`div.${screen.split(" ")[0]}`));
  drawScreen(main.firstChild);
  refreshHosting();
}

function onFrame({ story, rules, way_back, notice, refused, ...parts }, isFirst) {
  if (isFirst) for (const part of Object.keys(page)) delete page[part];
  Object.assign(page, parts);
  if (story) takeStory(story);
  draw();
  if (rules) showRules(rules);
  if (way_back) showWayBack(way_back);
  if (notice && refused !== "stale") showNotice(notice);
}

function onState(isUp) {
  if (isUp === isConnected) return;
  isConnected = isUp;
  main.inert = !isUp;
  if (page.labels) draw();
}

connect(onFrame, onState);
