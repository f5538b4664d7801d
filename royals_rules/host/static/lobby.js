// The screens before a game: the welcome, the list of tables, and a table's seats. And the rules.
import { send } from "./connection.js";
import { button, dialog, digits, el, field, form, keep, listed, nameInput, page, quickButton, say } from "./dom.js";
import { invitation } from "./hosting.js";
import { sendRatings } from "./prompt.js";

// Returns the boxes of a screen, which are made at its first drawing.
export function boxes(screen, ...selectors) {
  if (!screen.firstChild) screen.append(...selectors.map((selector) => el(selector)));
  return screen.children;
}

export function showRules(blocks) {
  const cells = (name, row) => el("tr", row.map((cell) => el(name, cell)));
  const drawn = blocks.map(({ title, paragraphs, items, numbered, headings, rows }) => [
    title && el("h3", title),
    paragraphs.map((text) => el("p", text)),
    items.length > 0 && el(numbered ? "ol" : "ul", items.map((text) => el("li", text))),
    rows.length > 0 && el("div.scrolls", el("table", cells("th", headings), rows.map((row) => cells("td", row)))),
  ]);
  dialog(say("rules"), el("div.prose", drawn.flat(2)));
}

export function leave() {
  const { id, own, status } = page.table;
  const go = () => (sendRatings(), send("leave", { table: id }));
  if (!own.length || status === "waiting" || status === "over") return go();
  const box = dialog(say("leave"), [el("p", say("about_leave")), button(".main", {}, () => (box.close(), go()), say("leave"))]);
}

export function drawWelcome(screen) {
  const name = screen.querySelector("input") ?? nameInput({ autocomplete: "given-name" });
  keep(screen, page.welcome, () =>
    el("section.panel.stack",
      el("h2", say("invited")),
      page.welcome.about && el("p", { dir: "auto" }, page.welcome.about),
      quickButton("", () => send("read_rules"), say("rules")),
      form(() => send("join", { name: name.value }), field(say("your_name"), name), el("p.muted", say("kept")), el("button.main", say("join"))),
    ),
  );
}

function tableEntry({ id, number, status, seats }) {
  const hasRoom = status === "waiting" && seats.some((seat) => !seat.is_person);
  const names = seats.filter((seat) => seat.is_person).map((seat) => seat.name);
  return [
    el("div", el("strong", say("table", { number })), " · ", say(`status_${status}`), el("p.muted", listed(names))),
    button(hasRoom ? ".main" : "", {}, () => send("visit", { table: id }), say(hasRoom ? "go_to_table" : "watch")),
  ];
}

function newTable() {
  const { name, counts } = page.lobby;
  const seats = el("select", [...counts].sort((a, b) => a - b).map((count) => el("option", { value: count, selected: count === counts[0] }, digits(count))));
  const typed = nameInput();
  return [
    el("h2", say("new_table")),
    el("p.muted", say("about_new_table")),
    form(
      () => send("open_table", { players: Number(seats.value), name: typed.value }),
      !name && field(say("your_name"), typed),
      counts.length > 1 && field(say("seats"), seats),
      el("div.actions",
        el("button.main", say("open_table")),
        page.host && button("", {}, () => send("watch_bots", { players: Number(seats.value) }), say("watch_bots")),
      ),
    ),
  ];
}

// Keeps a row for each item, so that a change in one leaves the others' buttons alone.
function keepRows(list, items, keyOf, draw) {
  const old = new Map([...list.children].map((row) => [row.key, row]));
  const rows = items.map((item, index) => {
    const row = old.get(keyOf(item, index)) ?? Object.assign(el("li.entry"), { key: keyOf(item, index) });
    return keep(row, item, () => draw(item, index));
  });
  if (rows.length !== old.size || rows.some((row, index) => row !== list.children[index])) list.replaceChildren(...rows);
}

function drawInvitation(box) {
  keep(box, [page.host?.invitation, page.host?.code], () => page.host?.invitation && invitation());
}

export function drawLobby(screen) {
  const [tables, opening, inviting] = boxes(screen, "section.panel.stack", "section.panel.stack", "section.panel.stack");
  const { name, counts, tables: open } = page.lobby;
  keep(tables, open.length > 0, () => [el("h2", say("tables")), !open.length && el("p.muted", say("no_tables")), el("ul.entries")]);
  keepRows(tables.lastChild, open, (table) => table.id, tableEntry);
  keep(opening, [name, counts], newTable);
  drawInvitation(inviting);
}

function askForName(title, label, onName) {
  const name = nameInput({ autofocus: "" });
  const submit = () => (box.close(), onName(name.value));
  const box = dialog(title, form(submit, field(label, name), el("p.muted", say("kept")), el("button.main", say("add"))));
}

function seatEntry({ name, is_person, is_away, isOwn, hasSeat, isOpen }, index) {
  const sit = (typed = "") => send("sit", { seat: index + 1, name: typed });
  const ask = () => askForName(say(hasSeat ? "add_player" : "sit"), say(hasSeat ? "their_name" : "your_name"), sit);
  return [
    el("span.number", digits(index + 1)),
    el("div", is_person ? el("strong", isOwn ? say("you", { name }) : el("bdi", name)) : el("span.muted", isOpen ? say("free") : name), is_away && el("span.tag", say("away"))),
    !is_person && isOpen && button(hasSeat ? ".quiet" : ".main", {}, hasSeat || !page.table.name ? ask : sit, say(hasSeat ? "add_player" : "sit")),
  ];
}

export function drawSeats(screen) {
  const [table, inviting] = boxes(screen, "section.panel.stack", "section.panel.stack");
  const [heading, list, start] = boxes(table, "h2", "ul.entries", "div.stack");
  const { number, status, seats, own, awaited } = page.table;
  const [hasSeat, isOpen] = [own.length > 0, status === "waiting"];
  keep(heading, status, () => `${say("table", { number })} · ${say(`status_${status}`)}`);
  const rows = seats.map((seat, index) => ({ ...seat, isOwn: own.length === 1 && own[0] === index + 1, hasSeat, isOpen }));
  keepRows(list, rows, (_, index) => index, seatEntry);
  keep(start, [hasSeat, isOpen, awaited], () => [
    awaited.length > 0 && el("p.hint", say("awaited", { names: listed(awaited) })),
    isOpen && hasSeat && [button(awaited.length ? "" : ".main", {}, () => send("begin"), say("begin")), el("p.muted", say("about_begin"))],
    !isOpen && el("progress"),
  ]);
  drawInvitation(inviting);
}
