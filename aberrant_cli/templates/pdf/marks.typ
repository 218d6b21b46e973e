// The marks that a sheet is drawn with. All are black or grey, for any printer.
#let fonts = ("Libertinus Serif", ..json(bytes(sys.inputs.fonts)))
#let faint = luma(85)
#let shade = luma(232)
#let hair = 0.35pt + luma(150)
#let gutter = 13pt
#let most-dots = 10
#let most-boxes = 300

#let bold = text.with(weight: "bold")
#let aside = text.with(style: "italic", size: 8pt)
#let caption = text.with(size: 8pt, fill: faint, features: ("smcp",), tracking: 0.2pt)

// Circles and squares from a font that comes with typst: unlike shapes, they can be read back as text.
#let shapes = text.with(font: "DejaVu Sans Mono", weight: "regular", style: "normal", top-edge: 6pt)

#let dots(rating, of: 5) = {
  if rating < 0 or rating > most-dots { return shapes(size: 10.5pt, "●") + bold("×" + str(rating)) }
  shapes(size: 10.5pt, tracking: 0.9pt, "●" * rating + "○" * calc.max(0, of - rating))
}

// In fives, which a line may break between.
#let boxes(count) = {
  if count > most-boxes { return [#count to mark off; used: #box(width: 40pt, stroke: (bottom: hair))] }
  let fives = range(0, count, step: 5).map(start => "□" * calc.min(5, count - start))
  shapes(size: 12pt, tracking: 0.6pt, spacing: 2.2pt, fives.join(" ", default: ""))
}

// A section's title in a slanted tab. It stays with what follows.
#let title(words) = block(sticky: true, above: 9pt, below: 3pt, width: 100%, stroke: (bottom: 0.8pt), {
  let tip = polygon(fill: black, (-0.3pt, 0pt), (0pt, 0pt), (6pt, 11pt), (-0.3pt, 11pt))
  block(fill: black, inset: (left: 4pt, right: 3pt, y: 2.6pt), {
    place(right + bottom, dx: 9pt, dy: 2.6pt, tip)
    bold(fill: white, top-edge: 5.8pt, tracking: 0.7pt, features: ("smcp",), words)
  })
})

// Lines to write on, down to the foot of the page, if there is room for a few.
#let note-lines = block(height: 1fr, width: 100%, above: 0pt, layout(room => {
  let count = calc.floor((room.height - 24pt) / 17pt)
  if count >= 2 {
    v(9pt)
    title("Notes")
    grid(columns: 1fr, rows: (17pt,) * count, stroke: (bottom: hair))
  }
}))

#let filled(texts) = texts.filter(each => each != "")
