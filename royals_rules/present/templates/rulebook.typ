#import "common.typ": *
#show: in-language
#let (opening, ..blocks) = data.blocks

#set document(title: data.title)
#set page(paper: "a4", margin: (x: 22mm, y: 20mm), footer: context align(center, text(9pt, gray, local(here().page()))))
#set text(size: 10.5pt)
#set par(leading: 0.72em)
#set enum(numbering: number => text(royal, weight: "bold", local(number) + "."), spacing: 0.95em)
#set list(marker: text(royal, "•"), spacing: 0.95em)
#show heading: set text(royal, size: 13.5pt)
#show heading: set block(above: 1.7em, below: 0.9em)

// A text is a list of lines. Each runs in its own direction, but starts at the book's margin.
#let written(lines) = for (words, direction) in lines {
  let (margin, trimmed) = (if data.rtl { right } else { left }, words.trim(at: start))
  let indent = calc.min(words.codepoints().len() - trimmed.codepoints().len(), 24) * 0.35em
  block(spacing: 0.72em, inset: ((repr(margin)): indent), directed(direction, align(margin, {
    if trimmed == "" { hide[.] } else { trimmed }
  })))
}

#block(below: 1em, text(26pt, royal, weight: "bold", written(opening.title)))
#line(length: 100%, stroke: 1.2pt + royal)
#for paragraph in opening.paragraphs { block(written(paragraph)) }

#for part in blocks {
  if part.title != () { heading(part.title.map(line => line.first()).join(" ")) }
  for paragraph in part.paragraphs { block(sticky: true, written(paragraph)) }
  if part.items != () { (if part.numbered { enum } else { list })(..part.items.map(written)) }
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
