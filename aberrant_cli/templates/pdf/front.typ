// The first page: who it is, what is rolled, and what is marked off in a fight.
#import "marks.typ": *
#import "ledger.typ": labelled, name-of, name-width, writing-height

#let masthead(held) = {
  heading(if held.blank { "Character sheet" } else { held.bookmark })
  let size = if held.short or held.name.len() > 50 { 15pt } else { 24pt }
  block(width: 100%, stroke: (bottom: 2pt), inset: (y: 5pt), sticky: true, grid(
    columns: (2fr, 1fr),
    align: (bottom, bottom + right),
    if held.blank { v(12pt) + caption("Name") } else { bold(size: size, held.name) },
    emph(held.subtitle),
  ))
  if held.verdict != "" { block(width: 100%, stroke: 1pt, inset: 4pt, align(center, bold(held.verdict))) }
  let facts = held.profile + if held.active != "" { ((label: "Switched on", text: held.active),) }
  if held.blank {
    grid(columns: (1fr,) * 3, column-gutter: gutter, inset: (top: 7pt, bottom: 2pt), stroke: (bottom: hair), ..facts.map(labelled))
  } else if facts != () {
    block(above: 6pt, par(leading: 5pt, facts.map(each => box(labelled(each))).join(h(14pt, weak: true))))
  }
}

#let amounts(line) = (line.amounts.bashing, line.amounts.lethal, line.amounts.aggravated).map(str)

#let glance(held) = {
  let soak = held.soak.filter(line => line.total).map(line => (
    label: "Soak B / L / A",
    text: if held.blank { "" } else { amounts(line).join(" / ") },
  ))
  let tiles = soak + held.glance
  if tiles == () { return }
  let tile((label, text)) = caption(label) + block(above: 5pt, bold(size: 14pt, if text == "" { " " } else { text }))
  block(above: 7pt, breakable: false, grid(
    columns: (1.5fr,) * soak.len() + (1fr,) * calc.min(tiles.len() - soak.len(), 7),
    align: center,
    gutter: 4pt,
    inset: (x: 2pt, y: 4.5pt),
    stroke: 0.8pt,
    ..tiles.map(tile),
  ))
}

#let cluster(rows, blank) = grid(
  columns: (1fr, auto, auto),
  align: (left, right, right),
  inset: (x: 2.5pt, y: 2.5pt),
  fill: (_, y) => if y == 0 and rows.first().is_attribute { shade },
  ..for row in rows {
    let style = if row.is_attribute { bold } else if row.trained { text } else { text.with(fill: faint) }
    (style(row.title), dots(row.dots), style(row.pool.text))
    if row.asides != "" { (grid.cell(colspan: 3, inset: (top: 0.8pt, left: 9pt), aside(row.asides)),) }
  },
)

#let attributes(held) = if held.columns != () {
  title("Attributes and Abilities")
  for band in held.columns.chunks(3) {
    let deepest = calc.max(..band.map(column => column.clusters.len()))
    let across(cells) = grid(columns: (1fr,) * 3, column-gutter: gutter, ..cells)
    block(sticky: true, below: 3pt, across(band.map(column => align(center, caption(column.title)))))
    for at in range(deepest) {
      let cells = band.map(column => if at < column.clusters.len() { cluster(column.clusters.at(at), held.blank) })
      block(spacing: 3pt, across(cells))
    }
  }
}

// The boxes stand beside the name if they are few, and else under it.
#let track(held) = {
  let beside = held.dots == none and held.text == "" and held.boxes <= 10
  let mark = if beside { boxes(held.boxes) } else if held.dots == none { bold(held.text) } else { dots(held.dots, of: 10) }
  block(width: 100%, spacing: 0pt, inset: (y: 3pt), stroke: (bottom: hair), breakable: held.asides.len() > 200, {
    grid(columns: (1fr, auto), bold(held.title), mark)
    if held.boxes > 0 and not beside { block(width: 100%, align(right, boxes(held.boxes))) }
    if held.asides != "" { block(aside(held.asides)) }
  })
}

#let health(held) = {
  grid(
    columns: (auto, auto, auto, 1fr),
    align: (left, right, right, left),
    inset: (x, _) => (y: 3.6pt, left: if x > 0 { 4pt } else { 0pt }),
    stroke: (bottom: hair),
    ..for row in held.health {
      (row.title, bold(row.text), if not held.blank { text(fill: faint, size: 8pt, str(row.boxes)) }, boxes(row.boxes))
    },
  )
  for each in held.barriers { track(each) }
}

#let soak(held) = {
  if held.soak != () {
    grid(
      columns: (1fr, auto, auto, auto),
      rows: if held.blank { (auto, 14pt) } else { auto },
      align: (left, right, right, right),
      inset: (x: 2.5pt, y: 3pt),
      stroke: (bottom: hair),
      fill: (_, y) => if y > 0 and held.soak.at(y - 1).total { shade },
      grid.header(..("Source", "Bash", "Leth", "Agg").map(caption)),
      ..for line in held.soak {
        let style = if line.total { bold } else { text }
        let category = if line.total { bold(line.category) } else if line.category != "" { caption(line.category + " ") }
        (category + name-of((title: line.title, tags: line.asides), style: style),)
        amounts(line).map(each => if not held.blank { style(each) })
      },
    )
  }
  for each in held.protection { block(labelled(each)) }
}

#let combat(held) = {
  let panels = (
    if held.reserves != () { title(if held.reserves.len() > 1 { "Reserves" } else { held.reserves.first().title }) + held.reserves.map(track).join() },
    if held.health + held.barriers != () { title("Health") + health(held) },
    if held.soak + held.protection != () { title("Soak") + soak(held) },
  ).filter(each => each != none)
  if panels != () { block(above: 9pt, grid(columns: (1fr,) * 3, column-gutter: gutter, ..panels)) }
}

#let attacks(held) = if held.attacks != () {
  title("Attacks")
  grid(
    columns: (name-width - 40pt, 40pt + gutter, 1fr, 1fr),
    rows: if held.blank { (auto, writing-height) } else { auto },
    inset: (y: 2.9pt, right: 6pt),
    stroke: (bottom: hair),
    grid.header(..("Attack", "Roll", "Damage", "Notes").map(caption)),
    ..for each in held.attacks { (name-of(each.name), bold(each.roll.text), each.damage.text, aside(each.asides)) },
  )
}

#let figures(held) = if held.figures != () {
  title("Figures")
  grid(
    columns: (1fr,) * 4,
    column-gutter: gutter,
    inset: (y: if held.blank { 4pt } else { 2.9pt }),
    stroke: (bottom: hair),
    ..held.figures.map(each => each.label + h(4pt) + h(1fr) + box(bold(each.text))),
  )
}

#let front(held) = {
  masthead(held)
  glance(held)
  attributes(held)
  combat(held)
  attacks(held)
  if held.switched != () { 
    import "ledger.typ": section
    section((title: "When switched on", blocks: (), facts: held.switched), false)
  }
  figures(held)
}
