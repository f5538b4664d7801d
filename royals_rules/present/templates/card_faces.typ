// The fronts and backs of cards.
#import "card_text.typ": *

#let colours-of(thing) = thing.colours.pairs().map(((role, code)) => (role, rgb(code))).to-dict()
#let at(y, body) = place(top + center, dy: y, body)

#let star(points, radius, depth, ..style) = box(width: 2 * radius, height: 2 * radius, place(
  top + left,
  polygon(..style, ..range(2 * points).map(index => {
    let (angle, reach) = (index * 180deg / points, if calc.even(index) { radius } else { radius * depth })
    (radius + reach * calc.sin(angle), radius - reach * calc.cos(angle))
  })),
))

#let layered(radius, ..layers) = box(width: 2 * radius, height: 2 * radius, {
  for layer in layers.pos() { place(center + horizon, layer) }
})

// Its number of points tells the characters apart without colour.
#let emblem(number, radius, colour) = {
  let points = (13, 4, 5, 7, 8, 10, 12, 9, 11).at(calc.rem-euclid(number, 9))
  layered(
    radius,
    circle(radius: radius, fill: white, stroke: 0.5pt + colour),
    rotate(180deg / points, star(points, radius * 0.92, 0.62, fill: colour.lighten(60%))),
    star(points, radius * 0.92, 0.5, fill: colour),
    star(points, radius * 0.44, 0.55, fill: white),
    circle(radius: radius * 0.1, fill: colour),
  )
}

// A card that costs points is dark and spiky, so it stands out in black and white too.
#let coin(face, radius, colour) = {
  let value(fill) = fit-line(face.owner, face.number, radius * 1.2, radius * 1.2, calc.max(radius * 0.9, smallest), fill: fill)
  if face.shade < 0 { return layered(radius, star(12, radius, 0.76, fill: colour), value(white)) }
  layered(
    radius,
    star(32, radius, 0.94, fill: colour.lighten(65%), stroke: 0.6pt + colour),
    circle(radius: radius * 0.78, fill: white, stroke: 1pt + colour),
    value(colour),
  )
}

#let rays(colour) = place(center + horizon, {
  let reach = width + height
  box(width: 0pt, height: 0pt, for index in range(18) {
    let corner(angle) = (reach * calc.sin(angle), reach * calc.cos(angle))
    place(top + left, polygon(fill: colour, (0pt, 0pt), corner(index * 20deg - 5deg), corner(index * 20deg + 5deg)))
  })
})

#let picture(face, height) = {
  let (tint, deep) = colours-of(face)
  let is-pale = face.art != none and face.art.is_pale
  box(width: width, height: height, fill: if is-pale { deep } else { tint }, clip: true, {
    if face.art != none and not face.art.is_cut_out {
      image(face.art.name, width: 100%, height: 100%, fit: "cover")
    } else {
      rays(white.transparentize(if is-pale { 88% } else { 50% }))
      let radius = calc.min(height * 0.42, width * 0.38)
      place(center + horizon, if face.art != none {
        image(face.art.name, width: 92%, height: 90%, fit: "contain")
      } else if face.kind == "score" and face.number.first() != "" {
        coin(face, radius, deep)
      } else {
        emblem(face.shade, radius, deep)
      })
    }
  })
}

// The ways to share a card between its picture and its words, best first.
#let arrangements(face, room) = {
  let way(share, points, flavor: true) = (picture: share * room, size: type-size(points), flavor: flavor)
  if face.kind == "reference" { return (9, 8.5, 8, 0).map(points => way(0, points)) }
  let ways = if face.rows == () { (way(if face.flavor == () { 1 } else { 0.74 }, 9.5),) } else { () }
  ways += (way(0.58, 10.5), way(0.58, 9.5), way(0.5, 9.5), way(0.5, 9), way(0.42, 9), way(0.42, 8.5), way(0.32, 8.5), way(0.24, 8.5))
  let bare = (way(0, 9.5), way(0, 9), way(0, 8.5), way(0, 8), way(0, 0))
  if face.art == none { ways += bare } else { ways += (way(0.24, 8), way(0.18, 8), way(0.18, 0)) }
  ways += ways.map(way => way + (flavor: false)) + bare.map(way => way + (flavor: false))
  if face.is_authored { ways += (7.5pt, 7pt, 6.5pt, 6pt).filter(size => size < smallest).map(size => (picture: 0pt, size: size, flavor: false)) }
  ways
}

#let set-words(face, way) = {
  let (deep,) = colours-of(face)
  let is-brief = face.kind != "reference" and face.rows.len() == 1 and face.rows.all(row => (
    row.depth == 0 and row.lead_in == "" and row.parts.map(part => part.text.clusters().len()).sum(default: 0) < 110
  ))
  set block(spacing: 0pt)
  set-rows(face.rows, way.size, deep, at: if is-brief { center } else { start })
  if way.flavor and face.flavor != () {
    if face.rows != () { block(width: text-width, inset: (top: 0.8 * way.size + unit, bottom: 0.4 * way.size + unit), align(center, line(length: 30%, stroke: 0.4pt + deep))) }
    set text(luma(75))
    set-rows(face.flavor, calc.max(way.size - 1.5pt, smallest), deep, at: center)
  }
}

// The picture and the words, in the first arrangement that fits.
#let middle(face, room) = context {
  let room-for-words(way) = room - way.picture - 2 * padding
  let fits(way) = way.picture == room or measure(set-words(face, way)).height <= room-for-words(way) + 0.01pt
  let way = if not face.is_cut { arrangements(face, room).find(fits) }
  let words = if way != none { set-words(face, way) } else {
    way = (picture: 0pt, flavor: false)
    warn("overflow", face.owner)
    cut-short(face.rows, room-for-words(way), colours-of(face).deep)
  }
  if face.art != none and way.picture == 0pt { warn("no_art", face.owner) }
  if face.flavor != () and not way.flavor { warn("no_flavor", face.owner) }
  if way.picture > 0pt { at(0pt, picture(face, way.picture)) }
  if way.picture < room {
    let side = if face.kind == "reference" { top } else { horizon }
    at(way.picture + padding, box(height: room-for-words(way), align(side, words)))
  }
}

#let title-band(face, band) = {
  let (main, ink, deep) = colours-of(face)
  let badge = band - 3 * unit
  let has-badge = face.number.first() != "" and face.kind != "reference"
  let side = if data.rtl { right } else { left }
  box(width: width, height: band, fill: main, inset: (x: 1.5 * unit), align(horizon, if face.kind == "reference" {
    grid(
      columns: (1fr, auto), align: start + horizon, inset: (x: unit),
      fit-line(face.owner, face.name, width - 16 * unit, 5 * unit, type-size(12), fill: ink, at: side + horizon),
      text(type-size(9), ink, face.number.first()),
    )
  } else if has-badge {
    let shape = if face.kind == "character" { badge / 2 } else { 1.5 * unit }
    grid(
      columns: 2, column-gutter: 2 * unit,
      box(fill: white, radius: shape, inset: 0.8 * unit, stroke: if ink == rgb("#000000") { 0.6pt + deep }, {
        fit-line(face.owner, face.number, badge - 1.6 * unit, badge - 1.6 * unit, type-size(18), fill: deep)
      }),
      fit-line(face.owner, face.name, width - badge - 6 * unit, band - 2 * unit, type-size(16), fill: ink, at: side + horizon),
    )
  } else {
    fit-line(face.owner, face.name, width - 4 * unit, band - 2 * unit, type-size(16), fill: ink)
  }))
}

// A whole card with its bleed. Its colour runs to the edge, or else leaves a white border.
#let whole(colours, body) = {
  let bleed = data.bleed * 1mm
  box(width: card-width + 2 * bleed, height: card-height + 2 * bleed, fill: if data.to_the_edge { colours.main }, {
    // A pale card needs an outline; a dark one's matches its colour.
    let outline = if data.to_the_edge and colours.ink != rgb("#000000") { none } else { 1pt + colours.deep }
    place(center + horizon, box(width: width, height: height, radius: 2.5 * unit, stroke: outline, clip: true, body))
  })
}

#let front(face) = {
  let colours = colours-of(face)
  let band = if face.kind == "reference" { reference-band } else { 12.5 * unit }
  let foot = if face.footer.first() == "" { 0pt } else { 6.5 * unit }
  whole(colours, {
    at(band, rect(width: width, height: height - band, fill: white))
    at(0pt, title-band(face, band))
    at(band, box(width: width, height: height - band - foot, middle(face, height - band - foot)))
    if foot > 0pt {
      at(height - foot, box(width: width, height: foot, fill: colours.tint, align(center + horizon, {
        fit-line(face.owner, face.footer, text-width, foot, type-size(9.5), fill: colours.deep)
      })))
    }
  })
}

// The designer's picture fills the card. A stack of its own is named, as it shares the picture.
#let own-back(side) = {
  let (tint, deep) = colours-of(side)
  let bleed = data.bleed * 1mm
  let (across, down) = if data.to_the_edge { (card-width + 2 * bleed, card-height + 2 * bleed) } else { (width, height) }
  box(width: card-width + 2 * bleed, height: card-height + 2 * bleed, {
    let ground = if side.art.is_pale { deep } else { tint }
    place(center + horizon, box(width: across, height: down, fill: ground, radius: if data.to_the_edge { 0pt } else { 2.5 * unit }, clip: true, {
      let inner = if side.art.is_cut_out { (width: width, height: height, fit: "contain") } else { (width: 100%, height: 100%, fit: "cover") }
      align(center + horizon, image(side.art.name, ..inner))
    }))
    if side.is_own_stack {
      place(center + horizon, dy: height * 0.36, box(fill: white, radius: 2 * unit, {
        fit-line(side.owner, side.name, width - 12 * unit, 9 * unit, type-size(12), fill: deep)
      }))
    }
  })
}

#let back(side) = if side.art != none { own-back(side) } else {
  let colours = colours-of(side)
  let (ground, ink) = if data.to_the_edge { (colours.main, colours.ink) } else { (colours.tint, colours.deep) }
  let radius = calc.min(17 * unit, height * 0.22)
  whole(colours, box(width: width, height: height, fill: ground, {
    place(center + horizon, box(width: width - 3 * unit, height: height - 3 * unit, radius: 1.5 * unit, stroke: 0.6pt + ink, clip: true, {
      rays(white.transparentize(if data.to_the_edge { 92% } else { 50% }))
    }))
    at(height / 2 - radius - 15 * unit, fit-line(side.owner, data.game, width - 8 * unit, 10 * unit, type-size(22), fill: ink))
    at(height / 2 - radius, emblem(if side.kind == "character" { 4 } else { 8 }, radius, colours.main))
    at(height / 2 + radius + 5 * unit, fit-line(side.owner, side.name, width - 8 * unit, 10 * unit, type-size(12), fill: ink))
  }))
}
