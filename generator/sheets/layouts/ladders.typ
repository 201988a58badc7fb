#import "parts.typ": *

#let most-on-a-page = 19

#let rung-name(rung, size) = {
  display(size, rung.name)
  if rung.freak { h(4pt) + box(stroke: hairline, radius: 2pt, inset: (x: 2.5pt), outset: (y: 2pt), aside("freak")) }
}

#let tie(rung) = aside(bold("Ties: ") + rung.tie)

// The fewer the rungs, the larger the cards and the type.
#let rungs-in(rungs, first, room) = {
  let row = calc.min(room.height / rungs.len(), 96pt)
  let roomy = row > 50pt
  let height = calc.min(row - 8pt, 58pt)
  let width = height * if roomy { 3.85 } else { 4.2 }
  let words(rung) = if roomy {
    stack(spacing: 5.5pt, rung-name(rung, calc.min(row / 4, 17pt)), text(10.5pt, rung.what), tie(rung))
  } else {
    stack(spacing: 4.5pt, rung-name(rung, 12pt) + h(6pt) + text(small, rung.what), tie(rung))
  }
  grid(
    columns: (16pt, width, 1fr, if roomy { 66pt } else { 54pt }),
    rows: row,
    column-gutter: if roomy { 10pt } else { 6pt },
    align: (right + horizon, horizon, horizon, right + horizon),
    ..for (at, rung) in rungs.enumerate() {
      (
        ..if at > 0 { (grid.hline(stroke: hairline),) },
        display(13pt, str(first + at)),
        cards(rung.cards, height, width),
        words(rung),
        text(if roomy { 10pt } else { small }, bold(rung.odds)),
      )
    },
  )
}

#let ladder(sheet) = {
  let pages = calc.ceil(sheet.rungs.len() / most-on-a-page)
  let each = calc.ceil(sheet.rungs.len() / pages)
  for (page, rungs) in sheet.rungs.chunks(each).enumerate() {
    pagebreak(weak: true)
    let head = masthead(sheet.title, if page == 0 { sheet.lede } else { "Continued: everything overleaf beats these." })
    let foot = footnotes(if page + 1 == pages { sheet.notes } else { ("Continued overleaf.",) })
    full-page(head, foot, room => rungs-in(rungs, 1 + page * each, room))
  }
}

#let ladders(sheet) = full-page(masthead(sheet.title, sheet.lede), footnotes(sheet.notes), room => {
  let title-height = 26pt
  let column(parts) = {
    let row = (room.height - parts.len() * title-height) / parts.map(part => part.rungs.len()).sum()
    for part in parts {
      block(height: title-height, width: 100%, spacing: 0pt, fill: wash, inset: (x: 6pt), align(horizon, display(14pt, part.title)))
      block(spacing: 0pt, grid(
        columns: (84pt, 1fr), rows: row, column-gutter: 6pt, align: horizon,
        ..for (at, rung) in part.rungs.enumerate() {
          let name = grid(columns: (1fr, auto), align: bottom, rung-name(rung, 11.5pt), text(small, bold(rung.odds)))
          (
            ..if at > 0 { (grid.hline(stroke: hairline),) },
            cards(rung.cards, 36pt, 84pt),
            stack(spacing: 3.5pt, name, par(leading: 3pt, text(small, rung.what + " " + tie(rung)))),
          )
        },
      ))
    }
  }
  grid(columns: (1fr, 1fr), column-gutter: 14pt, ..sheet.columns.map(column))
})

#let lows(sheet) = full-page(masthead(sheet.title, sheet.lede), footnotes(sheet.notes), room => {
  let across(cell) = sheet.lows.map(cell)
  let band(words) = grid.cell(colspan: 3, fill: wash, inset: 5pt, label(words))
  let height = (room.height - 290pt) / 8
  grid(
    columns: (1fr,) * 3, column-gutter: 12pt, row-gutter: 6pt,
    ..across(low => pad(top: 3pt, display(16pt, low.name))),
    ..across(low => low.what + linebreak() + tie(low)),
    band("The best hands, from the very best down"),
    ..range(sheet.lows.first().best.len()).map(at => across(low => grid(
      columns: (13pt, auto), align: horizon, display(12pt, str(at + 1)), cards(low.best.at(at), height, 150pt),
    ))).flatten(),
    band("The hands that start arguments"),
    ..range(sheet.lows.first().disputed.len()).map(at => across(low => pad(left: 13pt, stack(
      spacing: 4pt, cards(low.disputed.at(at).cards, height, 150pt), bold(low.disputed.at(at).verdict),
    )))).flatten(),
    band("How often it is dealt"),
    ..across(low => pad(x: 13pt, grid(columns: (1fr, auto), row-gutter: 5pt, align: (left, right), ..low.odds.flatten()))),
  )
})
