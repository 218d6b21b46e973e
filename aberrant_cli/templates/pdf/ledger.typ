// Any section: names and dots on the left, and what each does on the right.
#import "marks.typ": *

// What is in brackets only explains the figure, and is not bold.
#let figure-of((label, text)) = {
  let end = text.position(" (")
  caption(label + "\u{a0}") + if end == none { bold(text) } else { bold(text.slice(0, end)) + text.slice(end) }
}

#let details(held) = {
  let figures = held.facts.map(figure-of).join("\u{2003}")
  let lines = if held.urgent { (figures, held.about) } else { (held.about, figures) }
  (..lines, ..held.notes.map(labelled)).filter(each => each not in (none, "")).join("\n")
}

// A row of cells for the block, and one for each of its parts.
#let rows(held, depth) = {
  let name = tagged(if depth == 0 { bold(held.title) } else { held.title }, held.tags)
  let cell = grid.cell.with(inset: (left: 8pt * calc.min(depth, 5), right: 4pt))
  let marks = if held.dots == none { (cell(colspan: 2, name),) } else { (cell(name), dots(held.dots)) }
  ((..marks, details(held)),)
  for part in held.parts { rows(part, depth + 1) }
}

// An unseen cell down the side keeps an entry on one page, unless it is too long for that.
#let entry(rows, long) = (
  grid.cell(rowspan: rows.len(), breakable: long, inset: 0pt, none),
  ..rows.flatten(),
  grid.hline(stroke: hair),
)

#let fact-row((label, text)) = {
  if label == "" { (grid.cell(colspan: 3, text),) } else { (grid.cell(colspan: 2, bold(label)), text) }
}

#let section(held, blank) = panel(
  held.title,
  (0pt, name-width - 5 * dot-width, 5 * dot-width + gutter, 1fr),
  ..if blank { (rows: (auto, writing-height), align: horizon) },
  ..for each in held.blocks { entry(rows(each, 0), each.long) },
  ..for each in held.facts { entry((fact-row(each),), each.long) },
)
