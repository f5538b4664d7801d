// What the rulebook and the cards share. All text comes from `data`, as strings.
#let data = json(bytes(sys.inputs.data))
#let royal = rgb("#4b2673")
// The second comes with Typst, and has suits, arrows and other signs.
#let fonts = ("Vazirmatn", "DejaVu Sans Mono")
#let local(number) = str(number).clusters().map(digit => data.digits.at(int(digit))).join()
#let in-language(body) = {
  set text(font: fonts, lang: data.language, dir: if data.rtl { rtl } else { ltr }, hyphenate: false)
  body
}
#let directed(direction, body) = {
  set text(dir: if direction == "rtl" { rtl } else { ltr })
  body
}
#let warn(key, name) = place[#metadata((key, name))<warning>]

// An icon whose picture is not at hand still takes its room.
#let icon(number) = {
  let picture = data.icons.at(str(number), default: none)
  let ground = if picture != none and picture.is_pale { luma(70) }
  box(width: 1.25em, height: 0.7em, place(center + horizon, box(width: 1.15em, height: 1.15em, radius: 0.2em, fill: ground, {
    if picture != none { image(picture.name, width: 100%, height: 100%, fit: "contain") }
  })))
}

// The parts of a line, each in its style. The font has no italic, so that is slanted.
#let styled(parts) = if parts == () { hide[.] } else {
  for part in parts {
    let words = if part.bold { text(weight: "bold", part.text) } else { part.text }
    if part.icon != none { icon(part.icon) } else if part.italic { box(skew(ax: -10deg, words)) } else { words }
  }
}
