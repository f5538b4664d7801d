#import "common.typ": *
#show: in-language
#let (opening, ..blocks) = data.blocks

#set document(title: data.title)
#set page(paper: "a4", margin: (x: 22mm, y: 20mm), footer: context text(9pt, gray, {
  grid(columns: (1fr, auto, 1fr), data.stamp, local(here().page()))
}))
#set text(size: 10.5pt)
#set par(leading: 0.72em)
#set enum(numbering: number => box(width: 1.5em, align(end, text(royal, weight: "bold", local(number) + "."))), spacing: 0.95em)
#set list(marker: text(royal, "•"), spacing: 0.95em)
#show heading: set text(royal, size: 13.5pt)
#show heading: set block(above: 1.7em, below: 0.9em)

// A text is a list of lines. Each runs in its own direction, but starts at the book's margin.
#let written(lines) = for line in lines {
  let margin = if data.rtl { right } else { left }
  let words = if line.is_item { par(hanging-indent: 1.1em, styled(line.parts)) } else { styled(line.parts) }
  block(spacing: 0.72em, inset: ((repr(margin)): line.indent * 1em), directed(line.direction, align(margin, words)))
}

#block(below: 1em, text(26pt, royal, weight: "bold", written(opening.title)))
#line(length: 100%, stroke: 1.2pt + royal)
#for paragraph in opening.paragraphs { block(written(paragraph)) }

#for (number, part) in blocks.enumerate(start: 1) {
  if part.title != () { heading(part.title.map(line => styled(line.parts)).join(" ")) }
  for paragraph in part.paragraphs { block(sticky: true, written(paragraph)) }
  // The book's last items stay together, so that its last page never has a line alone.
  let together = if number == blocks.len() { calc.max(part.items.len() - 4, 0) } else { part.items.len() }
  let listed(start, end) = (if part.numbered { enum.with(start: start + 1) } else { list })(..part.items.slice(start, end).map(written))
  if together > 0 { listed(0, together) }
  for at in range(together, part.items.len()) {
    block(sticky: at + 1 < part.items.len(), above: 0.95em, below: 0.95em, listed(at, at + 1))
  }
  if part.rows != () {
    table(
      columns: part.headings.len(),
      align: start,
      inset: (x: 7pt, y: 6pt),
      stroke: (x, y) => (bottom: 0.4pt + luma(190)),
      fill: (x, y) => if y == 0 { royal.lighten(90%) },
      table.header(..part.headings.map(heading => strong(box(written(heading))))),
      ..part.rows.map(row => (strong(written(row.first())), ..row.slice(1).map(written))).flatten(),
    )
  }
}
