// Cards on paper, and then the score board and the markers.
#import "pieces.typ": *
#show: in-language
#set document(title: data.title)
#set page(width: data.paper.first() * 1mm, height: data.paper.last() * 1mm, margin: 0pt)

#let (columns, rows) = data.grid
#let bleed = data.bleed * 1mm
#let (cell-width, cell-height) = (card-width + 2 * bleed, card-height + 2 * bleed)
#let (across, down) = (columns * cell-width, rows * cell-height)

// Each cut is marked in the margins, and again between the cards for when the margins are gone.
#let crop-marks() = {
  let mark(from, to, paint: black, width: 0.3pt) = place(top + left, line(start: from, end: to, stroke: width + paint))
  let cuts(cells, cell) = range(cells).map(index => (index * cell + bleed, (index + 1) * cell - bleed)).flatten().dedup(key: cut => calc.round(cut.mm(), digits: 3))
  for x in cuts(columns, cell-width) { mark((x, -0.5mm), (x, -5mm)); mark((x, down + 0.5mm), (x, down + 5mm)) }
  for y in cuts(rows, cell-height) { mark((-0.5mm, y), (-5mm, y)); mark((across + 0.5mm, y), (across + 5mm, y)) }
  // With a bleed they stay in its outer half, and are edged with white to show on any colour.
  let reach = if bleed > 0mm { bleed / 2 } else { 1mm }
  for style in if bleed > 0mm { ((paint: white, width: 1.2pt), (:)) } else { ((:),) } {
    for x in cuts(columns, cell-width) {
      for row in range(rows + 1) { mark((x, row * cell-height - reach), (x, row * cell-height + reach), ..style) }
    }
    for y in cuts(rows, cell-height) {
      for column in range(columns + 1) { mark((column * cell-width - reach, y), (column * cell-width + reach, y), ..style) }
    }
  }
}

// Cards in the middle of the page. Backs are mirrored, for printing on both sides.
#let sheet(cards, mirrored: false) = page(place(center + horizon, box(width: across, height: down, {
  for (index, card) in cards.enumerate() {
    let column = calc.rem(index, columns)
    if mirrored { column = columns - 1 - column }
    place(top + left, dx: column * cell-width, dy: calc.quo(index, columns) * cell-height, card)
  }
  if not mirrored { crop-marks() }
  // Between two crop marks, and close to the cards, where a printer still reaches.
  place(top + left, dx: bleed + 2mm, dy: -3.2mm, text(8pt, luma(70), data.stamp))
})))

#let (fronts, backs) = (data.faces.map(front), data.backs.map(back))
#for chunk in data.cards.chunks(columns * rows) {
  sheet(chunk.map(index => fronts.at(index)))
  if backs != () { sheet(chunk.map(index => backs.at(data.faces.at(index).back)), mirrored: true) }
}

#if data.board != () or data.markers != () {
  page(margin: (x: 12mm, y: 14mm), {
    if data.board != () { board(); v(8mm) }
    if data.board == () { block(below: 5mm, text(8pt, luma(70), data.stamp)) }
    align(center, grid(columns: 8, gutter: 3.5mm, ..data.markers.map(marker)))
  })
}
