// The cards on the table. Pressing one only opens it.
import { button, dialog, digits, el, page, say } from "./dom.js";

export function cardFace(id, selector = "div.card") {
  const { name, number, kind, text, footer, flavor, colours } = page.cards[id];
  const worth = page.felt.values[id];
  const card = el(`${selector}.${kind}`, el("span.corner", worth ?? number), el("strong", { dir: "auto" }, name));
  if (card.matches(".large")) {
    const lines = [el("p", { dir: "auto" }, text), worth && el("p", say("worth", { value: worth })), el("p.flavor", { dir: "auto" }, flavor)];
    const art = page.art[id];
    if (art) card.append(el(`img.${art.is_cut_out ? "cut-out" : ""}.${art.is_pale ? "pale" : ""}`, { src: art.address, alt: "" }));
    card.append(el("div", lines), el("small", footer));
  }
  ["--main", "--on-main", "--tint"].forEach((property, index) => card.style.setProperty(property, colours[index]));
  return card;
}

// `choose` is given if the card is on offer.
export function openCard(id, choose) {
  const chooser = choose && button(".main", {}, () => (box.close(), choose()), say("choose_card"));
  const box = dialog(page.cards[id].name, [cardFace(id, "div.card.large"), chooser]);
  box.classList.add("about-a-card");
}

function drawCard([id, count], zone, question, answer) {
  const option = id ?? "unseen";
  const isOffered = question?.zone === zone && question.options.some((each) => each.option === option);
  const card = id ? cardFace(id, "button.card") : el("div.card.back", { role: "img", "aria-label": say("face_down") });
  if (id) Object.assign(card, { ariaLabel: page.cards[id].name, onclick: () => openCard(id, isOffered && (() => answer(option))) });
  card.classList.toggle("offered", isOffered);
  if (count > 1) card.append(el("span.count", digits(count)));
  return card;
}

function drawZone({ key, title, cards }, before, question, answer) {
  const drawn = cards.map((stack) => drawCard(stack, key, question, answer));
  for (const { option } of question?.chosen.filter((each) => each.zone === key) ?? []) {
    drawn.find((card, index) => (cards[index][0] ?? "unseen") === option && !card.matches(".chosen"))?.classList.add("chosen");
  }
  const zone = el("div.zone", { role: "group", "aria-label": title }, el("h4", title), drawn.length ? drawn : el("div.card.empty", { role: "img", "aria-label": say("empty") }));
  if (before) {
    const left = (before.get(key) ?? []).map(String);
    const isNew = cards.map((stack) => !left.includes(String(stack)) || !left.splice(left.indexOf(String(stack)), 1));
    drawn.forEach((card, index) => card.classList.toggle("arrived", isNew[index]));
    zone.classList.toggle("changed", isNew.includes(true) || left.length > 0);
  }
  return zone;
}

const zonesOf = (felt) => new Map([...felt.middle, ...felt.seats.flatMap((seat) => seat.zones)].map((zone) => [zone.key, zone.cards]));

// `earlier` is the table one step before, to mark what has moved. `now` is null while steps are being shown.
export function drawFelt(felt, earlier, now, answer) {
  const before = earlier && zonesOf(earlier);
  const zones = (list) => el("div.zones", list.map((zone) => drawZone(zone, before, now?.question, answer)));

  function drawSeat({ facts, zones: own }, index) {
    const [seat, { name, is_away, has_stand_in }] = [index + 1, page.table.seats[index]];
    const result = now?.result;
    const tags = [
      result?.winners.includes(seat) && el("span.tag.winner", say("winner")),
      now?.waiting_for.includes(seat) && el("span.tag.asked", say("thinking")),
      has_stand_in ? el("span.tag", say("stand_in")) : is_away && el("span.tag", say("away")),
    ];
    const told = (result ? [result.scores[index]] : facts).map((fact) => el("span", fact));
    const isChosen = now?.question?.chosen.some((each) => each.option === `p${seat}`);
    return el(`section.seat.${seat === page.turn.seat ? "own" : ""}.${isChosen ? "chosen" : ""}`, { "aria-label": name },
      el("header", el("h3", seat === page.turn.seat ? say("you", { name }) : el("bdi", name)), el("p.facts", told), tags),
      zones(own),
    );
  }

  const seats = felt.seats.map(drawSeat);
  const own = page.turn.seat;
  // The others sit as they would round a real table, from one's left.
  const others = own ? [...seats.slice(own), ...seats.slice(0, own - 1)] : seats;
  return [
    el("section.middle", el("h2", felt.heading), zones(felt.middle), felt.notes.map((note) => el("p.facts", note))),
    own > 0 && seats[own - 1],
    el("div.others", others),
  ];
}
