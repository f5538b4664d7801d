// The measures of a card, and how text is set and fitted on it.
#import "common.typ": *

#let (card-width, card-height) = data.size.map(side => side * 1mm)
#let (wider, taller) = (card-width / 63mm, card-height / 88mm) // than a poker card
#let scale = calc.min(calc.sqrt(wider * taller), 1.3 * calc.min(wider, taller))
#let unit = scale * 1mm
#let border = calc.max(3 * unit, 2.5mm) // holds nothing, so that a crooked cut does not show
#let (width, height) = (card-width - 2 * border, card-height - 2 * border)
#let padding = 2.5 * unit
#let text-width = width - 2 * padding
#let tiniest = 6pt // for an author's own words
#let smallest = calc.clamp(8 * scale, tiniest.pt(), 8) * 1pt // for generated ones
#let type-size(points) = calc.max(points * scale * 1pt, smallest)
#let reference-band = 9 * unit
#let reference-room = height - reference-band - 2 * padding

// A line in bold, such as a name, as large as fits its box. `owner` is warned of if it never does.
#let fit-line(owner, line, width, height, largest, fill: black, at: center + horizon) = context {
  let (words, direction) = line
  let set-in(size, words) = directed(direction, text(size, fill, weight: "bold", {
    set par(leading: 0.4em)
    words
  }))
  let fits(size) = (
    measure(set-in(size, words), width: width).height <= height
      and words.split().all(word => measure(set-in(size, word)).width <= width)
  )
  let size = largest
  while size > smallest and not fits(size) { size = calc.max(size * 0.94, smallest) }
  while size > tiniest and not fits(size) { size = calc.max(size - 0.5pt, tiniest) }
  let is-cut = not fits(size)
  if is-cut { warn("long_name", owner) }
  box(width: width, height: height, clip: is-cut, align(if is-cut { top } else { at }, set-in(size, words)))
}

#let gap-above(row) = if row.continues { 0.58em } else if row.depth > 0 { 0.72em } else { 1.05em }

// A paragraph, an item of a list, or a further line of either.
#let set-row(row, accent) = {
  set par(leading: 0.58em)
  let words = directed(row.direction, block(width: 100%, {
    if row.lead_in != "" { text(accent, weight: "bold", row.lead_in) + " " }
    if row.parts != () or row.lead_in == "" { styled(row.parts) }
  }))
  if row.depth == 0 and row.marker == "" { return words }
  let marker = if not row.continues { text(accent, weight: "bold", row.marker) }
  let marker-width = if row.marker.clusters().len() > 2 { 1.8em } else if data.rtl { 1.35em } else { 1.15em }
  grid(align: top, columns: (calc.clamp(row.depth - 1, 0, 5) * 1.15em, marker-width, 1fr), [], marker, words)
}

#let set-rows(rows, size, accent, at: start) = block(width: text-width, {
  set text(size)
  set align(at)
  for row in rows { block(above: gap-above(row), below: 0pt, set-row(row, accent)) }
})

// A row's parts, with one for each word.
#let words-of(row) = row.parts.map(part => if part.icon != none { (part,) } else {
  part.text.matches(regex(" *[^ ]+| +")).map(word => part + (text: word.text))
}).flatten()

#let first-words(rows, count) = {
  for row in rows {
    let words = words-of(row)
    if count <= words.len() {
      (row + (parts: words.slice(0, count) + ((text: " …", bold: false, italic: false, icon: none),)),)
      break
    }
    count -= words.len()
    (row,)
  }
}

// As many words as fit, and a pointer to the rulebook. It needs a context.
#let cut-short(rows, room, accent) = {
  let with(count) = set-rows(first-words(rows, count) + data.see_rulebook, smallest, accent)
  let (fitting, too-many) = (0, rows.map(row => words-of(row).len()).sum() + 1)
  while too-many - fitting > 1 {
    let middle = calc.quo(fitting + too-many, 2)
    if measure(with(middle)).height <= room { fitting = middle } else { too-many = middle }
  }
  with(fitting)
}
