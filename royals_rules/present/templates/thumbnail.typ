// Draws one picture whole, for a screen.
#import "common.typ": fonts
#set text(font: fonts)
#set page(width: 80mm, height: 50mm, margin: 0pt, fill: none)
#image("art.svg", width: 100%, height: 100%, fit: "contain")
