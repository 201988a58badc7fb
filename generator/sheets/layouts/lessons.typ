#import "parts.typ": *
#import "games.typ": in-order

#let other-hands(sheet) = {
  masthead(sheet.title, sheet.lede)
  for section in sheet.sections {
    v(1fr)
    subhead(section.title)
    text(10.5pt, section.words)
    for row in section.rows {
      block(above: 9pt, below: 5pt, label(row.title))
      in-order(row.hands, 44pt)
    }
  }
}

#let pots(sheet) = {
  masthead(sheet.title, sheet.lede)
  block(above: 14pt, grid(
    columns: (118pt, 1fr), column-gutter: 12pt, row-gutter: 14pt,
    ..sheet.rules.map(((title, words)) => (display(13.5pt, title), text(11.5pt, words))).flatten(),
  ))
  v(6pt)
  subhead("How fast it grows")
  table(
    columns: (auto, 1fr, 1fr, 1fr), align: right, inset: 6pt, stroke: (_, row) => if row > 0 { (top: hairline) },
    ..sheet.growth.first().map(label), ..sheet.growth.slice(1).flatten().map(cell => text(11.5pt, cell)),
  )
  subhead("Legs and lives")
  text(11.5pt, sheet.tally)
  let marks = stack(dir: ltr, spacing: 8pt, ..(circle(radius: 6.5pt, stroke: 0.8pt),) * 3)
  block(above: 8pt, height: 1fr, table(
    columns: (1fr, auto, auto, 110pt), rows: (auto, 1fr), align: horizon, inset: (x: 12pt, y: 4pt), stroke: hairline,
    ..("Player", "Legs won", "Lives lost", "Owes").map(label),
    ..([], marks, marks, []) * sheet.lines,
  ))
}
