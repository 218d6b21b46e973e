// One character a page, to find those that the fonts lack.
#import "marks.typ": fonts
#set page(width: 20pt, height: 20pt, margin: 0pt)
#set text(font: fonts, dir: ltr)
#for each in json(bytes(sys.inputs.characters)) { page(each) }
