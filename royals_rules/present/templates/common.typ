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
