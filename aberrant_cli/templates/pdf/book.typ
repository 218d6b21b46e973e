// The whole PDF. Every string in `plan` is printed, and none is ever evaluated.
#import "marks.typ": *
#import "front.typ": attributes, banner, figures, glance, in-thirds, masthead, ruled, thirds
#import "combat.typ": attacks, defenses, reserves
#import "ledger.typ": section

#let plan = json(bytes(sys.inputs.plan))
#set document(title: plan.title, date: none)
#set text(font: fonts, size: 9.2pt)
#set par(leading: 4.2pt, spacing: 4pt)
#set page(paper: plan.paper, margin: (x: 13mm, top: 15mm, bottom: 14mm), header-ascent: 8pt, footer-descent: 7pt)
// A heading is only a bookmark.
#show heading: none

#let header(name) = text(size: 8.2pt, fill: faint, {
  let letters = name.clusters()
  if letters.len() > 50 { letters.slice(0, 50).join() + "…" } else { name }
  h(1fr)
  context [Page #here().page() of #counter(page).final().first()]
})

#let sheet(held) = {
  masthead(held)
  glance(held)
  attributes(held)
  defenses(held)
  reserves(held)
  attacks(held)
  for each in held.switched { section(each, held.blank) }
  figures(held)
  for each in held.sections { section(each, held.blank) }
}

#let party(held, names) = {
  heading("The party")
  banner("The party", "", 26pt)
  block(above: 8pt, below: 8pt, grid(
    columns: (1fr, ..(auto,) * (held.heads.len() - 1)),
    align: held.sides.map(each => if each == "r" { right } else { left }),
    inset: (x: 5pt, y: 4.5pt),
    stroke: (bottom: hair),
    fill: (_, y) => if y == 0 { shade },
    grid.header(..held.heads.map(bold)),
    ..held.rows.map(((name, ..rest)) => (bold(name), ..rest)).flatten(),
  ))
  for note in held.notes { par(hanging-indent: 10pt, note) }
  context {
    let lines = names.zip(query(heading).slice(1).map(each => each.location()))
    panel("Contents", thirds, ..in-thirds(lines.map(((name, at)) => ruled(link(at, name + " " + h(1fr) + str(at.page()))))))
  }
}

#if plan.party != none {
  page(header: header("The party"), party(plan.party, plan.runs.flatten().map(each => each.name)) + note-lines)
}

#for run in plan.runs {
  let first = run.first()
  if first.short {
    page(header: header(run.map(each => each.name).join(", ")), {
      for each in run { block(breakable: false, below: 18pt, sheet(each) + block(above: 6pt, aside(fill: faint, each.key))) }
      note-lines
    })
  } else {
    page(header: header(first.name), footer: aside(fill: faint, first.key), sheet(first) + note-lines)
  }
}
