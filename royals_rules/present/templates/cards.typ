#import "common.typ": *
#show: in-language
#set document(title: data.title)
#set page(paper: data.paper, margin: 0pt)
#set par(leading: 0.6em, spacing: 0.9em)

#let (card-width, card-height) = (63mm, 88mm)
#let border = 3mm // left blank, so that a crooked cut does not show
#let (width, height) = (card-width - 2 * border, card-height - 2 * border)
// All dark enough for white type, in colour and in grey.
#let palette = ("#37474f", "#1f4e96", "#1c6b4a", "#9c2a5c", "#3d3d47", "#5b2c8f", "#9a4a08", "#0f6674").map(rgb)
#let metals = ("#455a64", "#9a4f22", "#566573", "#8f6a00", "#1c6b4a", "#5b2c8f").map(rgb)
#let shade(colours, number) = colours.at(calc.rem-euclid(number, colours.len()))

// Shrinks `body` from `largest` until it fits, and marks the card if it never does.
#let fit(name, body, width, height, largest, smallest: 6pt, words: "", at: center + horizon) = context {
  let fits(size) = (
    measure(text(size, body), width: width).height <= height
      and words.split().dedup().all(word => measure(text(size, word)).width <= width)
  )
  let size = largest
  while size > smallest and not fits(size) { size = calc.max(size * 0.94, smallest) }
  let is-cut = not fits(size)
  if is-cut { place[#metadata(name)<overflow>] }
  box(width: width, height: height, clip: is-cut, align(if is-cut { top } else { at }, text(size, body)))
}
#let fit-line(name, line, width, height, largest, fill: black, at: center + horizon) = {
  set text(weight: "bold", fill: fill)
  fit(name, line, width, height, largest, words: line, at: at)
}

#let star(points, radius, depth, ..style) = box(width: 2 * radius, height: 2 * radius, place(
  top + left,
  polygon(..style, ..range(2 * points).map(index => {
    let (angle, reach) = (index * 180deg / points, if calc.even(index) { radius } else { radius * depth })
    (radius + reach * calc.sin(angle), radius - reach * calc.cos(angle))
  })),
))

// Its number of points tells the characters apart without colour.
#let emblem(number, radius, colour) = box(width: 2 * radius, height: 2 * radius, {
  let points = shade((13, 4, 5, 7, 8, 10, 12, 9, 11), number)
  for layer in (
    circle(radius: radius, fill: colour.lighten(92%), stroke: 0.5pt + colour),
    rotate(180deg / points, star(points, radius * 0.92, 0.62, fill: colour.lighten(60%))),
    star(points, radius * 0.92, 0.5, fill: colour),
    star(points, radius * 0.44, 0.55, fill: white),
    circle(radius: radius * 0.1, fill: colour),
  ) { place(center + horizon, layer) }
})

#let frame(colour, body, fill: white) = box(
  width: width, height: height, radius: 3mm, stroke: 1.2pt + colour, fill: fill, clip: true, body,
)
#let band(colour, height) = place(top, rect(width: 100%, height: height, fill: colour))
#let at(y, body) = place(top + center, dy: y, body)
#let lines(face, height, largest, at: center + horizon) = fit(
  face.name, face.lines.map(par).join(), width - 6mm, height, largest, words: face.lines.join(" ", default: ""), at: at,
)

#let character(face) = {
  let colour = shade(palette, face.shade)
  let length = face.lines.join(default: "").clusters().len()
  let radius = if length > 330 { 0mm } else if length > 130 { 8mm } else { 15mm }
  frame(colour, {
    band(colour, 14mm)
    at(2mm, grid(
      columns: 2, column-gutter: 2mm,
      box(fill: white, radius: 5mm, inset: 1mm, fit-line(face.name, face.number, 8mm, 8mm, 18pt, fill: colour)),
      fit-line(face.name, face.name, width - 17mm, 10mm, 17pt, fill: white, at: start + horizon),
    ))
    if radius > 0mm { at(17mm, emblem(face.shade, radius, colour)) }
    at(17mm + 2 * radius + 1mm, lines(face, 54mm - 2 * radius, 10.5pt))
    at(height - 8mm, rect(width: 100%, height: 8mm, fill: colour.lighten(88%)))
    at(height - 7mm, fit-line(face.name, face.footer, width - 6mm, 6mm, 10pt, fill: colour))
  })
}

// A card that costs points is dark and spiky, so it stands out in black and white too.
#let score(face) = {
  let costs = face.shade < 0
  let colour = if costs { rgb("#7d1620") } else { shade(metals, face.shade) }
  let radius = if face.lines == () { 22mm } else { 13mm }
  let middle = if face.lines == () { 47mm } else { 30mm }
  let is-wordy = face.lines.join(default: "").clusters().len() > 200 // its text needs the whole card
  frame(colour, fill: colour.lighten(94%), {
    band(colour, 14mm)
    at(2mm, grid(
      columns: 2, column-gutter: 2mm,
      if face.number != "" { box(fill: white, radius: 1.5mm, inset: 1mm, fit-line(face.name, face.number, 8mm, 8mm, 16pt, fill: colour)) },
      fit-line(face.name, face.name, width - 17mm, 10mm, 17pt, fill: white, at: start + horizon),
    ))
    if is-wordy {
      at(17mm, lines(face, 62mm, 10pt))
    } else if face.number == "" {
      at(middle - radius, emblem(face.name.len(), radius, colour))
    } else {
      at(middle - radius, if costs { star(12, radius, 0.76, fill: colour) } else { star(32, radius, 0.94, fill: colour.lighten(65%), stroke: 0.6pt + colour) })
      if not costs { at(middle - radius * 0.78, circle(radius: radius * 0.78, fill: white, stroke: 1pt + colour)) }
      at(middle - radius * 0.6, fit-line(face.name, face.number, radius * 1.2, radius * 1.2, radius * 0.9, fill: if costs { white } else { colour }))
    }
    if face.lines != () and not is-wordy { at(45mm, lines(face, 34mm, 10pt)) }
  })
}

#let reference(face) = frame(luma(70), {
  band(luma(70), 9mm)
  at(1mm, fit-line(face.name, face.name, width - 6mm, 7mm, 12pt, fill: white))
  at(12mm, lines(face, height - 15mm, 9pt, at: start + top))
})

#let back(face) = {
  let colour = (character: royal, score: rgb("#0f5257"), reference: luma(70)).at(face.kind)
  frame(colour, fill: colour.lighten(86%), {
    at(8mm, fit-line(face.back, data.game, width - 8mm, 10mm, 20pt, fill: colour))
    at(height / 2 - 18mm, emblem(if face.kind == "character" { 4 } else { 8 }, 18mm, colour))
    at(height - 17mm, fit-line(face.back, face.back, width - 8mm, 9mm, 12pt, fill: colour))
  })
}

// Nine cards in the middle of the page. Backs are mirrored, for printing on both sides.
#let sheet(cards, mirrored: false) = page(place(center + horizon, box(width: 3 * card-width, height: 3 * card-height, {
  for (index, card) in cards.enumerate() {
    let column = if mirrored { 2 - calc.rem(index, 3) } else { calc.rem(index, 3) }
    place(top + left, dx: column * card-width + border, dy: calc.quo(index, 3) * card-height + border, card)
  }
  let mark(from, to) = place(top + left, line(start: from, end: to, stroke: 0.3pt))
  for step in range(if mirrored { 0 } else { 4 }) {
    let (x, y) = (step * card-width, step * card-height)
    for (near, far) in ((-0.5mm, -5mm), (3 * card-height + 0.5mm, 3 * card-height + 5mm)) { mark((x, near), (x, far)) }
    for (near, far) in ((-0.5mm, -5mm), (3 * card-width + 0.5mm, 3 * card-width + 5mm)) { mark((near, y), (far, y)) }
    for row in range(4) {
      mark((x - 1mm, row * card-height), (x + 1mm, row * card-height))
      mark((x, row * card-height - 1mm), (x, row * card-height + 1mm))
    }
  }
})))

#let fronts = data.faces.map(face => (character: character, score: score, reference: reference).at(face.kind)(face))
#for chunk in data.cards.chunks(9) {
  sheet(chunk.map(index => fronts.at(index)))
  if data.backs { sheet(chunk.map(index => back(data.faces.at(index))), mirrored: true) }
}

#if data.board != () {
  page(margin: (x: 12mm, y: 14mm), {
    set align(center)
    block(below: 6mm, text(20pt, royal, weight: "bold", data.board_title))
    grid(
      columns: (18.4mm,) * 10, rows: 21mm, stroke: 0.6pt + royal, align: center + horizon,
      ..data.board.map(cell => grid.cell(
        fill: if cell.score == 0 { royal } else if cell.score < 0 { luma(222) } else if calc.rem(cell.score, 5) == 0 { royal.lighten(85%) },
        text(17pt, weight: "bold", fill: if cell.score == 0 { white } else { black }, cell.label),
      )),
    )
    v(10mm)
    grid(columns: 8, gutter: 4mm, ..data.markers.map(marker => {
      let colour = shade(palette, marker.shade)
      box(width: 17mm, height: 17mm, radius: 8.5mm, stroke: 1.5pt + colour, fill: colour.lighten(85%), {
        if marker.seat != "" { at(2.5mm, fit-line(marker.name, marker.seat, 13mm, 7mm, 11pt, fill: colour)) }
        at(if marker.seat == "" { 6mm } else { 9.5mm }, fit-line(marker.name, marker.name, 12mm, 5mm, 7.5pt, fill: colour))
      })
    }))
  })
}
