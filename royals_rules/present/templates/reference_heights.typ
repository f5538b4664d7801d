// Answers what share of a reference card each line takes in the smallest type, and the gap above it.
#import "card_text.typ": *
#show: in-language
#set text(smallest)
#context [#metadata(data.lines.map(rows => {
  let own = measure(set-rows(rows, smallest, black)).height
  (own / reference-room, gap-above(rows.first()).to-absolute() / reference-room)
}))<answer>]
