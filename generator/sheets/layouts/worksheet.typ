#import "parts.typ": *

#let places-to-write = (
  order: box(width: 20pt, height: 20pt, stroke: 0.7pt, radius: 2pt),
  chips: box(inset: (top: 10pt), blank(38pt)),
)

#let puzzle(number, each, height) = block(breakable: false, width: 100%, {
  set par(leading: 3.5pt)
  set block(spacing: 5pt)
  let setting = if each.setting != "" { each.setting + " " }
  let how = if each.how != "" { " " + italic(10.5pt, each.how) }
  grid(columns: (18pt, 1fr), display(15pt, str(number)), text(9.5pt, setting + bold(each.ask)) + how)
  pad(left: 18pt, {
    let height = if each.made-of == "cards" { calc.min(height, 35pt) } else { height } // so that none overlap
    if each.rows == () {
      let lines = stack(spacing: height / 6, ..each.told.map(line => italic(12.5pt, line)))
      block(above: 8pt, width: 100%, inset: 9pt, radius: 6pt, stroke: hairline, lines)
    } else {
      seats(each.rows, height, beside: places-to-write.at(each.made-of, default: none))
      if each.told != () { block(above: 7pt, text(small, each.told.join(" "))) }
    }
    let offered(choice) = if choice.cards == () { choice.text } else { box(baseline: 35%, cards(choice.cards, 30pt, 100pt)) }
    let boxes = each.choices.map(choice => box(text(small, "☐ " + offered(choice))))
    if boxes != () { block(above: 7pt, par(leading: 5pt, boxes.join(h(9pt, weak: true) + " "))) }
  })
})

// As many puzzles as one page holds, at the largest size that holds that many; then their answers.
#let questions-and-answers(sheet, head, foot) = {
  let questions(count, height, spare: 0pt) = head + grid(
    columns: (1fr, 1fr), column-gutter: 18pt, inset: (top: height / 4, bottom: height / 4 + spare / (count / 2)),
    stroke: (_, row) => if row > 0 { (top: hairline) },
    ..sheet.puzzles.slice(0, count).enumerate().map(((at, each)) => puzzle(at + 1, each, height)),
  ) + foot
  let count = state("puzzles that fit in " + sheet.title)
  layout(room => {
    let spare(way) = room.height - measure(questions(..way), width: room.width).height
    let ways = range(sheet.puzzles.len(), 0, step: -2).map(n => (44pt, 38pt, 33pt, 29pt, 26pt).map(height => (n, height))).join()
    let way = ways.find(way => spare(way) >= 0pt)
    count.update(way.first())
    questions(..way, spare: spare(way) * 0.99)
  })
  pagebreak()
  masthead("Answers", sheet.title)
  context for (at, each) in sheet.puzzles.slice(0, count.final()).enumerate() {
    block(breakable: false, above: 15pt, grid(
      columns: (22pt, 1fr), display(15pt, str(at + 1)),
      {
        text(12pt, bold(each.answer))
        if each.circled != () { block(above: 6pt, cards(each.circled, 35pt, 300pt)) }
        block(above: 6pt, each.why)
        if each.traps != "" { block(above: 6pt, aside(each.traps)) }
      },
    ))
  }
}

#let worksheet(sheet) = questions-and-answers(sheet, masthead(sheet.title, sheet.lede), none)

#let lesson(sheet) = {
  let name = text(font: sans, style: "normal", size: small, "Name " + blank(110pt))
  let reminders = block(width: 100%, fill: wash, stroke: (left: 3pt + felt), inset: 7pt, below: 0pt, grid(
    columns: (auto, 1fr), column-gutter: 8pt,
    pad(top: 0.5pt, label("Remember")), text(9.5pt, list(spacing: 5pt, ..sheet.reminders)),
  ))
  questions-and-answers(sheet, masthead(sheet.title, sheet.lede + h(1fr) + name) + reminders, footnotes((sheet.ladder,)))
}
