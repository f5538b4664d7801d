#import "common.typ": *
#show: in-language
#let (opening, ..blocks) = data.blocks

#set document(title: opening.title)
#set page(paper: "a4", margin: (x: 22mm, y: 20mm), footer: context align(center, text(9pt, gray, local(here().page()))))
#set text(size: 10.5pt)
#set par(leading: 0.72em)
#set enum(numbering: number => text(royal, weight: "bold", local(number) + "."), spacing: 0.95em)
#set list(marker: text(royal, "•"), spacing: 0.95em)
#show heading: set text(royal, size: 13.5pt)
#show heading: set block(above: 1.7em, below: 0.9em)

#block(below: 1em, text(26pt, royal, weight: "bold", opening.title))
#line(length: 100%, stroke: 1.2pt + royal)
#for paragraph in opening.paragraphs { par(paragraph) }

#for part in blocks {
  if part.title != "" { heading(part.title) }
  for paragraph in part.paragraphs { block(sticky: true, paragraph) }
  if part.items != () { (if part.numbered { enum } else { list })(..part.items) }
  if part.rows != () {
    table(
      columns: part.headings.len(),
      align: start,
      inset: (x: 7pt, y: 6pt),
      stroke: (x, y) => (bottom: 0.4pt + luma(190)),
      fill: (x, y) => if y == 0 { royal.lighten(90%) },
      table.header(..part.headings.map(heading => strong(box(heading)))),
      ..part.rows.map(row => (strong(row.first()), ..row.slice(1))).flatten(),
    )
  }
}
