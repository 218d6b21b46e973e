// Any section: names and dots on the left, and what each does on the right.
#import "marks.typ": *

#let name-width = 168pt
#let writing-height = 16pt

#let labelled(fact) = if fact.label == "" { fact.text } else { caption(fact.label + " ") + fact.text }

#let name-of(held, style: bold) = {
  style(held.title)
  if held.tags != "" { aside(" (" + held.tags + ")") }
}

#let details(held) = {
  let figures = held.facts.map(fact => caption(fact.label + "\u{a0}") + bold(fact.text)).join("\u{2003}")
  let lines = if held.urgent { (figures, held.about) } else { (held.about, figures) }
  (..lines, ..held.notes.map(labelled)).filter(each => each not in (none, "")).join("\n")
}

#let rows(held, depth) = {
  let name = if depth == 0 { name-of(held) } else { pad(left: 8pt * calc.min(depth, 5), name-of(held, style: text)) }
  if held.dots == none { (grid.cell(colspan: 2, name),) } else { (name, dots(held.dots)) }
  (details(held),)
  for part in held.parts { rows(part, depth + 1) }
}

// Near enough to tell what must be free to run on to the next page.
#let lines(held) = {
  let words = (held.title, held.tags, held.about, ..(held.facts + held.notes).map(each => each.label + each.text)).join()
  1 + words.len() / 80 + words.matches("\n").len() + held.parts.map(lines).sum(default: 0)
}

#let entry(cells, breakable, blank) = block(breakable: breakable, spacing: 0pt, stroke: (bottom: hair), grid(
  columns: (name-width - 40pt, 40pt, 1fr),
  rows: if blank { writing-height } else { auto },
  align: (x, _) => (if x == 1 { right } else { left }) + if blank { horizon } else { top },
  inset: (x, _) => (y: 2.9pt, left: if x == 2 { gutter } else { 0pt }),
  ..cells,
))

#let section(held, blank) = {
  title(held.title)
  for each in held.blocks { entry(rows(each, 0), lines(each) > 14, blank) }
  for (label, text) in held.facts {
    let cells = if label == "" { (grid.cell(colspan: 3, text),) } else { (grid.cell(colspan: 2, bold(label)), text) }
    entry(cells, (label + text).len() > 300 or "\n" in text, blank)
  }
}
