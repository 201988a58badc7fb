#import "parts.typ": *

#let pictured-ladder(sheet) = grid(
  rows: (auto, 1fr, auto), row-gutter: (7pt, 0pt),
  subhead("What beats what, from the best down") + aside(sheet.cards),
  layout(room => {
    let row = room.height / sheet.rungs.len()
    grid(
      columns: (10pt, 132pt, 1fr), rows: row, column-gutter: 5pt, align: horizon,
      ..for (at, rung) in sheet.rungs.enumerate() {
        let words = stack(spacing: 3.5pt, display(12pt, rung.name), par(leading: 3pt, text(small, rung.what)))
        (grid.hline(stroke: hairline), display(12pt, str(at + 1)), cards(rung.cards, row - 6pt, 132pt), words)
      },
    )
  }),
  block(width: 100%, stroke: (top: hairline), inset: (top: 6pt), text(small, bold("Two hands of one kind? ") + sheet.ties)),
)

#let a-deal(sheet) = {
  set text(11pt)
  subhead("How a deal goes")
  let disc(number) = circle(radius: 7pt, fill: felt, align(center + horizon, text(small, fill: white, bold(str(number)))))
  for (at, (lead, words)) in sheet.steps.enumerate() {
    v(1fr)
    grid(columns: (20pt, 1fr), disc(at + 1), pad(top: 3.5pt, bold(lead) + " " + words))
  }
  v(2fr)
  subhead("On your turn, say one word")
  for (when, moves) in sheet.turn {
    block(width: 100%, fill: wash, inset: 8pt, spacing: 6pt, label(when) + block(above: 9pt, grid(
      columns: (44pt, 1fr), row-gutter: 9pt, align: bottom,
      ..moves.map(((word, what)) => (display(14pt, word), text(10.5pt, what))).flatten(),
    )))
  }
  block(above: 8pt, text(small, sheet.manners))
}

#let primer(sheet) = {
  let thirds(cells) = grid(columns: (1fr,) * 3, column-gutter: 12pt, row-gutter: 9pt, ..cells)
  let foot = {
    v(6pt)
    subhead("Three sorts of game")
    thirds(sheet.sorts.map(sort => stack(spacing: 6pt, cards(sort.cards, 32pt, 165pt), text(small, bold(sort.name + ". ") + sort.what))))
    block(above: 11pt, width: 100%, stroke: 1pt + felt, inset: 9pt, {
      subhead("Ask the dealer, before you ante")
      thirds(sheet.questions.map(((question, why)) => stack(spacing: 4pt, italic(12pt, "“" + question + "”"), aside(why))))
    })
    block(above: 14pt, label("Tonight") + sheet.stakes.map(stake => h(12pt) + stake + " " + blank(1fr)).join())
  }
  full-page(masthead(sheet.title, sheet.lede), foot, room => grid(
    columns: (1fr, 218pt), rows: room.height, inset: (top: 5pt), column-gutter: 18pt, pictured-ladder(sheet), a-deal(sheet),
  ))
}
