// Draws one picture, to see whether it can be drawn.
#import "common.typ": fonts
#set text(font: fonts)
#set page(width: 20mm, height: 20mm, margin: 0pt, fill: none)
#image("art.svg", width: 100%, height: 100%, fit: "stretch")
