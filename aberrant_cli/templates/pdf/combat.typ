// What is marked off and looked up in a fight.
#import "marks.typ": *

#let amounts(line) = (line.amounts.bashing, line.amounts.lethal, line.amounts.aggravated).map(str)

#let noted(marks, asides) = (marks, if asides != "" { aside(asides) }).filter(each => each != none)

#let reserves(held) = if held.reserves != () {
  panel(
    if held.reserves.len() > 1 { "Reserves" } else { held.reserves.first().title },
    (name-width - 10 * dot-width, 10 * dot-width + gutter, 1fr),
    inset: (y: padding + 0.8pt),
    stroke: (bottom: hair),
    ..for each in held.reserves {
      let rating = (if each.dots != none { dots(each.dots, of: 10) }, if each.text != "" { bold(each.text) })
      (bold(each.title), rating.filter(one => one != none).join(" "))
      (par(leading: 5.5pt, noted(if each.boxes > 0 { boxes(each.boxes) }, each.asides).join("\u{2002}")),)
    },
  )
}

#let health(held) = if held.health + held.barriers != () {
  panel(
    "Health",
    (76pt, 22pt, 1fr, 16pt),
    inset: (y: padding + 0.8pt),
    stroke: (bottom: hair),
    ..for row in held.health {
      let count = if not held.blank { grid.cell(align: right, text(fill: faint, str(row.boxes))) }
      (row.title, bold(row.text), par(leading: 5.5pt, boxes(row.boxes)), count)
    },
    ..for row in held.barriers {
      (grid.cell(colspan: 4, par(leading: 5.5pt, tagged(bold(row.title), row.asides) + "\n" + boxes(row.boxes))),)
    },
  )
}

#let soak(held) = if held.soak + held.protection != () {
  panel(
    "Soak",
    (46pt, 1fr, 27pt, 27pt, 27pt),
    heads: if held.soak == () { () } else { ("", "Source", "Bash", "Leth", "Agg") },
    rows: if held.blank { (auto, auto, 13pt) } else { auto },
    align: (left, left, right, right, right),
    inset: (y: padding, x: 2.5pt),
    stroke: (bottom: hair),
    ..for line in held.soak {
      let figures = amounts(line).map(each => if held.blank { "" } else { each })
      let name = tagged(line.title, line.asides)
      if line.total { (line.category, name, ..figures).map(each => grid.cell(fill: shade, bold(each))) } else {
        (caption(line.category), name, ..figures)
      }
    },
    ..held.protection.map(each => grid.cell(colspan: 5, labelled(each))),
  )
}

#let defenses(held) = {
  let both = (health(held), soak(held)).filter(each => each != none)
  if both != () {
    block(above: 10pt, breakable: held.long_defenses, grid(columns: (1fr,) * both.len(), column-gutter: gutter, ..both))
  }
}

#let attacks(held) = if held.attacks != () {
  panel(
    "Attacks",
    (name-width - 5 * dot-width, 5 * dot-width + gutter, 1.15fr, 1fr),
    heads: ("Attack", "Roll", "Damage", "Notes"),
    rows: if held.blank { (auto, auto, writing-height) } else { auto },
    inset: (y: padding, right: 5pt),
    stroke: (bottom: hair),
    ..for each in held.attacks {
      (tagged(bold(each.name.title), each.name.tags), bold(each.roll.text), each.damage.text, aside(each.asides))
    },
  )
}
