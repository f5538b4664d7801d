// Answers which of some characters the fonts lack: those as wide as one that no font has.
#import "common.typ": data, fonts
#set text(font: fonts, fallback: false)
#context [#metadata(data.filter(mark => measure(mark).width == measure("\u{10fffd}").width))<missing>]
