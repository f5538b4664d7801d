// The score board and the markers.
#import "card_faces.typ": *

#let board() = {
  set align(center)
  block(below: 4mm, text(20pt, royal, weight: "bold", data.board_title))
  block(below: 3mm, text(8pt, luma(70), data.stamp))
  grid(
    columns: (18.4mm,) * 10, rows: 21mm, stroke: 0.6pt + royal, align: center + horizon,
    ..data.board.map(cell => grid.cell(
      fill: if cell.score == 0 { royal } else if cell.score < 0 { luma(222) } else if calc.rem(cell.score, 5) == 0 { royal.lighten(85%) },
      text(17pt, weight: "bold", fill: if cell.score == 0 { white } else { black }, cell.label),
    )),
  )
}

#let marker-width = 19mm
#let marker(piece) = {
  let (tint, deep) = colours-of(piece)
  let label(line, height, size) = fit-line(piece.owner, line, 16mm, height, size, fill: deep)
  box(width: marker-width, height: marker-width, {
    place(center + horizon, circle(radius: marker-width / 2 - 1pt, stroke: 1.5pt + deep, fill: tint))
    if piece.seat.first() == "" { at(4.5mm, label(piece.name, 10mm, 10pt)) } else {
      at(3.6mm, label(piece.seat, 4.4mm, 9pt))
      at(8.2mm, label(piece.name, 6mm, 8pt))
    }
  })
}
