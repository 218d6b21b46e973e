// The whole PDF. Everything in `plan` is a string to print, and is never evaluated.
#import "marks.typ": *
#import "front.typ": front
#import "ledger.typ": section

#let plan = json(bytes(sys.inputs.plan))
#set document(title: plan.title, date: none)
#set text(font: fonts, size: 9pt)
#set par(leading: 4pt, spacing: 4pt)
#set block(spacing: 4pt)
// A heading is only a bookmark.
#show heading: none

#let header(name) = {
  set text(size: 8pt, fill: faint)
  let number = context [Page #here().page() of #counter(page).final().first()]
  let clipped = if name.clusters().len() > 60 { name.clusters().slice(0, 60).join() + "…" } else { name }
  grid(columns: (1fr, auto), clipped, number)
}
#set page(paper: plan.paper, margin: (x: 13mm, top: 14mm, bottom: 14mm), header-ascent: 7pt, footer-descent: 6pt)

#let sheet(held) = {
  front(held)
  for each in held.sections { section(each, held.blank) }
}

#let party(held) = {
  heading("Party")
  block(width: 100%, stroke: (bottom: 2pt), inset: (y: 5pt), below: 8pt, bold(size: 24pt, "The party"))
  grid(
    columns: (1fr, ..(auto,) * (held.heads.len() - 1)),
    align: held.alignments.replace("\u{200b}", "").clusters().map(each => if each == "r" { right } else { left }),
    inset: (x: 6pt, y: 4.5pt),
    stroke: (bottom: hair),
    fill: (_, y) => if y == 0 { shade },
    grid.header(..held.heads.map(bold)),
    ..held.rows.map(((name, ..rest)) => (bold(name), ..rest)).flatten(),
  )
  v(3pt)
  for note in held.notes { par(hanging-indent: 10pt, note) }
  title("Contents")
  context grid(
    columns: (1fr,) * 3,
    column-gutter: gutter,
    inset: (y: 3.5pt),
    stroke: (bottom: hair),
    ..plan.runs.flatten().zip(query(heading).slice(1)).map(((each, mark)) => link(
      mark.location(),
      grid(columns: (1fr, auto), column-gutter: 4pt, each.name, str(mark.location().page())),
    )),
  )
}

#if plan.party != none { page(header: header("The party"), party(plan.party) + note-lines) }

#for run in plan.runs {
  let first = run.first()
  if first.short {
    page(header: header(if run.len() == 1 { first.name } else { "Short sheets" }), {
      for each in run { block(breakable: false, below: 20pt, sheet(each) + par(aside(each.key))) }
      note-lines
    })
  } else {
    page(header: header(first.name), footer: aside(fill: faint, first.key), sheet(first) + note-lines)
  }
}
