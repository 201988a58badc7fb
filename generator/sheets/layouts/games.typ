#import "parts.typ": *

#let call(words, size) = block(width: 100%, fill: wash, stroke: (left: 3pt + felt), inset: size * 0.7, {
  label("The call")
  block(above: size * 0.55, italic(size, "“" + typed(words) + "”"))
})

#let facts(pairs, size, width) = grid(
  columns: (width, 1fr), row-gutter: size * 0.7, column-gutter: 4pt,
  ..pairs.map(((name, words)) => (label(name), text(size, typed(words)))).flatten(),
)

// The ladder in brief: pictured if there is room, and otherwise by name alone. It reads down the columns.
#let brief-ladder(rungs, room) = {
  let pictured = room.height / calc.ceil(rungs.len() / 2) >= 29pt
  let count = if pictured { 2 } else { 4 }
  let rows = calc.ceil(rungs.len() / count)
  let row = calc.min(room.height / rows, if pictured { if room.width > 400pt { 52pt } else { 38pt } } else { 20pt })
  let width = row * calc.min(3.2, 0.68 * calc.max(..rungs.map(rung => rung.cards.len())))
  let entry((at, rung)) = block(height: row, spacing: 0pt, grid(
    columns: (15pt, if pictured { width + row / 10 } else { 0pt }, 1fr), rows: row, column-gutter: 3pt, align: horizon,
    align(right, display(11pt, str(at + 1))),
    if pictured { cards(rung.cards, row - 6pt, width) },
    text(if pictured { 11pt } else { 9.5pt }, bold(rung.name)),
  ))
  grid(columns: (1fr,) * count, ..rungs.enumerate().chunks(rows).map(column => column.map(entry).join()))
}

// Hands side by side, each beating the next.
#let in-order(hands, height) = grid(
  columns: (1fr, 14pt) * 3 + (1fr,), row-gutter: 6pt, align: center + horizon,
  ..for (at, hand) in hands.enumerate() {
    (
      grid.cell(x: 2 * at, y: 0, cards(hand.cards, height, 116pt)),
      grid.cell(x: 2 * at, y: 1, align: center + top, text(9.5pt, bold(hand.name))),
      ..if at > 0 { (grid.cell(x: 2 * at - 1, y: 0, display(16pt, ">")),) },
    )
  },
)

// The roomiest way that leaves enough for the ladder. A game too long for any of them runs on to another page.
#let game(sheet) = layout(page => {
  let (diagram, main) = (sheet.diagram, sheet.main)
  let head(way) = {
    let words = call(sheet.call, way.size) + block(above: 12pt, facts(sheet.facts, calc.max(way.size - 2.5pt, small), 52pt))
    masthead(sheet.title, sheet.lede)
    if diagram == none {
      words
    } else if way.beside {
      grid(columns: (1fr, auto), column-gutter: 14pt, words, drawing(diagram, diagram.width * 1pt))
    } else {
      words
      subhead("The deal")
      align(center, drawing(diagram, diagram.width * 1pt * calc.clamp(230 / diagram.height, 1, 1.45)))
    }
    for other in sheet.others {
      subhead(other.title)
      block(breakable: false, if other.hands == () { other.words } else { in-order(other.hands, way.cards) })
    }
    if sheet.examples != () {
      subhead("For example")
      grid(columns: (1fr, 1fr), column-gutter: 18pt, ..sheet.examples.map(each => {
        seats(each.rows, 42pt) + block(above: 9pt, bold(each.answer + ". ") + each.why)
      }))
    }
    if main != none { subhead(main.title) }
  }
  let ways = (
    (beside: false, size: 14pt, cards: 44pt), (beside: false, size: 13pt, cards: 34pt),
    (beside: true, size: 13pt, cards: 40pt), (beside: true, size: 11.5pt, cards: 34pt), (beside: true, size: 10pt, cards: 28pt),
  )
  let count = if main == none { 0 } else { main.rungs.len() }
  let (pictured, named) = (calc.ceil(count / 2) * 29pt, calc.ceil(count / 4) * 15pt)
  let spare = ways.map(way => page.height - measure(head(way), width: page.width).height - 12pt)
  let at = spare.position(room => room >= pictured)
  if at == none { at = spare.position(room => room >= named) }
  head(ways.at(if at == none { -1 } else { at }))
  if main != none {
    block(above: 6pt, brief-ladder(main.rungs, (width: page.width, height: if at == none { pictured } else { spare.at(at) })))
  }
})

// In the largest type that fits; and if even the smallest doesn't, with the picture of the deal in brief, or with none.
#let small-game(sheet) = layout(room => {
  let body(size, picture) = {
    set par(leading: size * 0.4)
    let title = display(if sheet.title.clusters().len() > 24 { 15pt } else { 20pt }, typed(sheet.title))
    block(below: size * 0.8, heading(depth: 2, title))
    block(below: size * 0.9, width: 100%, fill: wash, inset: size * 0.6, italic(size * 1.1, "“" + typed(sheet.call) + "”"))
    block(below: size, facts(sheet.facts, size, 44pt))
    if picture != none { align(center, drawing(picture, if size > small { room.width } else { picture.width * 1pt })) }
  }
  let fits(card) = measure(card, width: room.width).height <= room.height
  let sizes = (12pt, 11pt, 10pt, small)
  let card = (sheet.diagram, sheet.brief, none).map(picture => sizes.map(size => body(size, picture))).join().find(fits)
  assert(card != none, message: "too long for a card: " + sheet.title)
  card
})

// Cut marks show where the lines between the four cards meet the edges and each other.
#let four-games(sheet) = {
  let mark(where, angle) = place(where, line(length: 14pt, angle: angle, stroke: 0.6pt))
  for where in (left + horizon, center + horizon, right + horizon) { mark(where, 0deg) }
  for where in (top + center, center + horizon, bottom + center) { mark(where, 90deg) }
  grid(columns: (1fr, 1fr), rows: (1fr, 1fr), gutter: 22pt, ..sheet.games.map(each => block(height: 100%, width: 100%, small-game(each))))
}

// In type for a dim room, on as many pages as that takes.
#let menu(sheet) = {
  let count = sheet.families.map(family => family.games.len()).sum()
  let entry(game, size) = block(breakable: false, spacing: size * 0.85, {
    set par(leading: size * 0.36)
    bold(text(size * 1.15, typed(game.name)))
    box(width: 1fr, inset: (x: 3pt), repeat(text(size, fill: luma(50%), "."), gap: 2pt))
    box(text(size, game.players) + box(width: size * 2, align(right, text(size, fill: felt, game.cost))))
    if game.summary != "" { linebreak() + text(size, typed(game.summary)) }
  })
  let shelves(families, size) = columns(if count > 12 { 2 } else { 1 }, gutter: 18pt, for family in families {
    block(above: 16pt, below: 7pt, sticky: true, display(size * 1.5, family.name))
    family.games.map(game => entry(game, size)).join()
  })
  let front = sheet.families.position(family => family.ends-page)
  masthead(sheet.title, sheet.lede)
  if front == none {
    shelves(sheet.families, 12pt)
  } else {
    shelves(sheet.families.slice(0, front + 1), 13pt)
    pagebreak(weak: true)
    shelves(sheet.families.slice(front + 1), 12pt)
  }
}

#let trouble(sheet) = full-page(masthead(sheet.title, sheet.lede), footnotes(sheet.notes), room => grid(
  columns: (118pt, 1fr), rows: room.height / sheet.entries.len(), column-gutter: 12pt, align: horizon,
  ..for (at, entry) in sheet.entries.enumerate() {
    (
      ..if at > 0 { (grid.hline(stroke: hairline),) },
      display(13.5pt, entry.title),
      stack(spacing: 7pt, text(11.5pt, entry.short), aside(bold("Or: ") + entry.alternative)),
    )
  },
))
