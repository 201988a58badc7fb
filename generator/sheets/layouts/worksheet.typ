#import "parts.typ": *

#let puzzle(number, each, height) = block(breakable: false, width: 100%, {
  set par(leading: 3.5pt)
  grid(columns: (18pt, 1fr), display(15pt, str(number)), text(9.5pt, bold(each.question)))
  pad(left: 18pt, {
    seats(each.rows, height)
    block(above: 7pt, par(leading: 5pt, each.choices.map(choice => box(text(small, "☐ " + choice))).join(h(9pt, weak: true) + " ")))
  })
})

// As many puzzles as one page holds, at the largest size that holds that many; then their answers.
#let worksheet(sheet) = {
  let head = masthead(sheet.title, sheet.lede)
  let questions(count, height) = head + grid(
    columns: (1fr, 1fr), column-gutter: 18pt, inset: (y: height / 4),
    stroke: (_, row) => if row > 0 { (top: hairline) },
    ..sheet.puzzles.slice(0, count).enumerate().map(((at, each)) => puzzle(at + 1, each, height)),
  )
  let count = state("puzzles that fit in " + sheet.title)
  layout(room => {
    let tries = range(sheet.puzzles.len(), 0, step: -2).map(n => (44pt, 38pt, 33pt, 29pt).map(height => (n, height))).join()
    let (n, height) = tries.find(each => measure(questions(..each), width: room.width).height <= room.height)
    count.update(n)
    questions(n, height)
  })
  pagebreak()
  masthead("Answers", sheet.title)
  context for (at, each) in sheet.puzzles.slice(0, count.final()).enumerate() {
    block(breakable: false, above: 15pt, grid(
      columns: (22pt, 1fr), display(15pt, str(at + 1)),
      text(12pt, bold(each.answer)) + block(above: 6pt, each.why) + if each.traps != "" { block(above: 6pt, aside(each.traps)) },
    ))
  }
}
