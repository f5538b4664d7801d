// A page for each front, each back and each marker, and one for the score board.
#import "pieces.typ": *
#show: in-language
#set page(width: auto, height: auto, margin: 0pt)

// The page has the card's colour, so that rounding its size to pixels leaves no pale edge.
#for face in data.faces { page(fill: colours-of(face).main, front(face)) }
#for side in data.backs { page(fill: colours-of(side).main, back(side)) }
#for piece in data.markers { page(fill: none, marker(piece)) }
#if data.board != () { page(width: 200mm, margin: 8mm, board()) }
