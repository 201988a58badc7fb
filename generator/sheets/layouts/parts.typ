// What every sheet shares. Nothing is set smaller than `small`, and no meaning rests on colour.
#let data = json(bytes(sys.inputs.data))

#let sans = "Source Sans 3"
#let serif = ("Alegreya", sans)
#let small = 9pt
#let felt = rgb("#10382b")
#let soft = luma(25%)
#let wash = luma(94%)
#let hairline = 0.5pt + luma(60%)

#let bold(body) = text(weight: 600, body)
#let display(size, body) = text(font: serif, weight: 700, size: size, fill: felt, body)
#let italic(size, body) = text(font: serif, style: "italic", size: size, body)
#let label(body) = text(size: small, weight: 600, fill: felt, upper(body))
#let aside(body) = text(size: small, fill: soft, body)
#let blank(width) = box(width: width, stroke: (bottom: 0.6pt), outset: (bottom: 2pt))

// A user's text may hold a word wider than the page.
#let typed(words) = {
  show regex("\\S{18,}"): word => word.text.clusters().map(box).join()
  words
}

#let suits = text(size: 11pt, tracking: 2pt)[♠#text(fill: rgb("#c4162a"))[♥]♣#text(fill: rgb("#c4162a"))[♦]]

#let masthead(title, lede) = block(width: 100%, below: 8pt, {
  grid(columns: (1fr, auto), align: horizon, label("Dealer’s Choice"), suits)
  v(1pt)
  heading(depth: 1, display(if title.clusters().len() > 34 { 19pt } else { 27pt }, typed(title)))
  if lede != "" { block(above: 8pt, italic(12.5pt, typed(lede))) }
  v(-1pt)
  stack(spacing: 1.5pt, line(length: 100%, stroke: 1.5pt + felt), line(length: 100%, stroke: 0.5pt + felt))
})

#let subhead(words) = block(above: 12pt, below: 6pt, sticky: true, display(14pt, typed(words)))

#let footnotes(notes) = block(width: 100%, above: 4pt, stroke: (top: 1pt + felt), inset: (top: 6pt), aside(notes.join(" ")))

// Gives `body` all the height between a head and a foot.
#let full-page(head, foot, body) = grid(rows: (auto, 1fr, auto), columns: 100%, row-gutter: 5pt, head, layout(body), foot)

#let card(shown, height) = box(height: height, width: height * 5 / 7, {
  image(bytes(data.art.at(shown.card)), format: "svg", height: height, alt: shown.spoken)
})

// Cards in a row, overlapping as much as they must to fit `width`. Tags go on top of them all.
#let cards(row, height, width) = {
  let wide = height * 5 / 7
  let gap = wide / 5
  let gaps = row.slice(1).filter(shown => shown.apart).len()
  let step = calc.min(wide * 1.05, (width - wide - gaps * gap) / calc.max(row.len() - 1, 1))
  let lefts = row.enumerate().map(((at, _)) => at * step + gap * row.slice(1, at + 1).filter(shown => shown.apart).len())
  box(width: lefts.last() + wide, height: height, {
    for (shown, x) in row.zip(lefts) { place(top + left, dx: x, card(shown, height)) }
    for (shown, x) in row.zip(lefts).filter(((shown, _)) => shown.tag != "") {
      let dark = shown.tag != "down"
      let words = text(size: small, weight: 600, fill: if dark { white } else { black }, shown.tag)
      let tag = box(fill: if dark { black } else { luma(85%) }, inset: (x: 1.5pt, y: 2pt), radius: 2pt, words)
      place(bottom + left, dx: x, dy: 2pt, tag)
    }
  })
}

// `beside` ends each player's row: a place to write in.
#let seats(rows, height, beside: none) = grid(
  columns: (42pt, 1fr, auto), row-gutter: 5pt, align: horizon,
  ..rows.map(row => (
    text(small, bold(row.name) + if row.note != "" { linebreak() + row.note }),
    if row.cards != () { cards(row.cards, height, if beside == none { 185pt } else { 150pt }) },
    if row.is-player { beside },
  )).flatten(),
)

#let drawing(picture, width) = image(bytes(picture.svg), format: "svg", width: width, alt: picture.alt)
