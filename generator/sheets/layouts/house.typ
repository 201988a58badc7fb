#import "parts.typ": *
#import "games.typ": brief-ladder, facts

// One page holds any ordinary house. A very long one runs on, since nothing may be dropped or shrunk.
#let house(sheet) = layout(page => {
  let top(size) = {
    set text(size)
    masthead(sheet.title, sheet.lede)
    let stakes = grid(
      columns: (1fr,) * calc.max(sheet.stakes.len(), 1), row-gutter: 6pt,
      ..sheet.stakes.map(((name, _)) => label(name)),
      ..sheet.stakes.map(((_, value)) => if value.len() > 9 { bold(text(small, value)) } else { display(20pt, value) }),
    )
    if sheet.stakes != () { block(width: 100%, fill: wash, inset: 9pt, stakes) }
    for (title, lines) in sheet.sections {
      subhead(title)
      for (lead, words) in lines { block(spacing: size * 0.6, if lead != "" { bold(typed(lead)) + " " } + typed(words)) }
    }
  }
  let qr = if sheet.qr != none {
    stack(spacing: 2pt, drawing(sheet.qr, 150pt), box(width: 150pt, align(center, aside("Scan for these rules"))))
  }
  let notes = sheet.ladder-notes.map(note => block(spacing: 5pt, aside(typed(note)))).join()
  let notes-height = if notes == none { 0pt } else { measure(notes, width: page.width).height + 8pt }
  let least = 190pt
  let fits(size) = measure(top(size), width: page.width).height + least + notes-height + 40pt <= page.height
  let size = (12pt, 11pt, 10pt).find(fits)
  let body = top(if size == none { small } else { size })
  let left = page.height - measure(body, width: page.width).height - notes-height - 40pt
  let height = calc.max(least, calc.min(left, 300pt))
  body
  block(breakable: false, above: 12pt, grid(
    columns: (1fr, auto),
    subhead("What beats what") + layout(room => brief-ladder(sheet.rungs, (width: room.width, height: height))),
    align(bottom, qr),
  ))
  notes
})
