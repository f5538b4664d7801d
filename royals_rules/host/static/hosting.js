// What only the host sees: the invitation, the people at each table, games on paper, and removing a name.
import { send } from "./connection.js";
import { button, dialog, digits, el, field, form, keep, nameInput, page, say } from "./dom.js";

let seatsBox = null;
let invitationBox = null;

function qrCode(rows) {
  const canvas = el("canvas.code", { width: rows.length, height: rows.length, role: "img", "aria-label": say("scan") });
  const pen = canvas.getContext("2d");
  rows.forEach((row, y) => [...row].forEach((module, x) => {
    pen.fillStyle = module === "1" ? "#000" : "#fff";
    pen.fillRect(x, y, 1, 1);
  }));
  return canvas;
}

const linkBox = (link) => el("input", { readonly: "", dir: "ltr", value: link, "aria-label": say("invitation"), onfocus: (event) => event.target.select() });

export function showWayBack({ link, code }) {
  dialog(say("invite_back"), [el("p", say("about_invite_back")), code && qrCode(code), linkBox(link)]);
}

export function invitation() {
  const { invitation: link, code } = page.host;
  return [
    el("h2", say("invitation")),
    code && qrCode(code),
    el("p.muted", say(code ? "scan" : "only_here")),
    linkBox(link),
    button(".quiet", { title: say("about_withdraw") }, () => send("withdraw"), say("withdraw")),
  ];
}

function peopleAt({ id, number, status, seats }) {
  const rows = seats.map(({ name, is_person, is_away, has_stand_in }, index) =>
    is_person && el("li.entry",
      el("div", el("bdi", name), is_away && el("span.tag", say("away"))),
      is_away && page.host.invitation && button(".quiet", {}, () => send("invite_back", { table: id, seat: index + 1 }), say("invite_back")),
      status === "playing" && button("", {}, () => send("stand_in", { table: id, seat: index + 1, is_on: !has_stand_in }), say(has_stand_in ? "give_back" : "give_to_bot")),
    ),
  );
  const isDeserted = seats.every((seat) => !seat.is_person || seat.is_away);
  const close = isDeserted && button("", {}, () => send("close_table", { table: id }), say("close_table"));
  return [el("h3", say("table", { number })), el("ul.entries", rows), close];
}

// Returns a whole number as it is typed on any keyboard, or NaN.
function wholeNumber(typed) {
  const text = typed.trim().replace("−", "-").replace(/[۰-۹٠-٩]/g, (digit) => digit.charCodeAt(0) & 15);
  return /^[-+]?\d{1,6}$/.test(text) ? Number(text) : NaN;
}

function numberInput(attributes) {
  const oninput = ({ target }) => target.setCustomValidity(target.value && Number.isNaN(wholeNumber(target.value)) ? say("not_a_number") : "");
  return el("input", { dir: "ltr", autocomplete: "off", oninput, ...attributes });
}

function paperGame() {
  const { counts, usual } = page.host;
  const rows = Array.from({ length: Math.max(...counts) }, (_, index) =>
    el("div.pair",
      field(say("name_in_seat", { number: index + 1 }), nameInput({ required: null })),
      field(say("score_in_seat", { number: index + 1 }), numberInput({ required: "" })),
    ),
  );
  const shown = el("div.stack", rows.slice(0, usual));
  const onchange = ({ target }) => shown.replaceChildren(...rows.slice(0, Number(target.value)));
  const seats = el("select", { onchange }, counts.map((count) => el("option", { value: count, selected: count === usual }, digits(count))));
  const minutes = numberInput({ inputmode: "numeric" });
  const note = el("textarea", { maxlength: page.labels.longest.note, dir: "auto" });

  function keepGame() {
    const typed = (column) => [...shown.children].map((row) => row.querySelectorAll("input")[column].value);
    send("add_paper_game", { names: typed(0), scores: typed(1).map(wholeNumber), minutes: wholeNumber(minutes.value) || null, note: note.value });
    for (const row of rows) row.querySelectorAll("input")[1].value = ""; // so that a second press keeps no second game
  }

  return form(keepGame, field(say("seats"), seats), shown, field(say("minutes"), minutes), field(say("notes"), note), el("button.main", say("keep")));
}

function forgetting() {
  const name = nameInput({ list: "names" });
  const known = el("datalist", { id: "names" }, page.host.names.map((value) => el("option", { value })));
  const remove = (asked) => (send("forget", { name: name.value }), asked.reset());
  return form(remove, el("p.muted", say("about_forget")), field(say("their_name"), name), known, el("button.main", say("remove")));
}

export function openHosting() {
  [seatsBox, invitationBox] = [el("div.stack"), el("div.stack")];
  const folded = (key, content) => el("details", el("summary", say(key)), content);
  dialog(say("host"), [seatsBox, folded("paper", paperGame()), folded("forget", forgetting()), invitationBox]);
  refreshHosting();
}

export function refreshHosting() {
  if (!seatsBox?.isConnected || !page.host) return;
  const open = page.host.tables.filter((table) => table.status === "playing" || table.seats.some((seat) => seat.is_away));
  keep(seatsBox, [open, page.host.invitation], () => open.map(peopleAt));
  keep(invitationBox, page.host.invitation, () => page.host.invitation && invitation());
}
