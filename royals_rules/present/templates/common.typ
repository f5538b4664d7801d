// What the rulebook and the cards share. All text comes from `data`, as strings.
#let data = json(bytes(sys.inputs.data))
#let royal = rgb("#4b2673")
#let local(number) = str(number).clusters().map(digit => data.digits.at(int(digit))).join()
#let in-language(body) = {
  set text(font: "Vazirmatn", lang: data.language, dir: if data.rtl { rtl } else { ltr }, hyphenate: false)
  body
}
