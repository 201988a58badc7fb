// Sets each sheet of the data by the layout that it names.
#import "parts.typ": data, sans
#import "ladders.typ": ladder, ladders, lows
#import "games.typ": game, four-games, menu, trouble
#import "house.typ": house
#import "lessons.typ": other-hands, pots
#import "primer.typ": primer
#import "worksheet.typ": lesson, worksheet

#let layouts = (
  ladder: ladder, ladders: ladders, lows: lows, game: game, four-games: four-games,
  menu: menu, trouble: trouble, house: house, worksheet: worksheet, other-hands: other-hands, pots: pots,
  primer: primer, lesson: lesson,
)

// With no date, the same input gives the same bytes.
#set document(title: data.sheets.first().title, date: none)
#set page(paper: data.paper, margin: 13.5mm) // so that even descenders keep 12 mm clear
#set text(font: sans, size: 10pt, lang: "en", region: "us", ligatures: false, hyphenate: false)
#set par(leading: 0.45em, spacing: 0.7em)
#set block(spacing: 0.7em)

#for sheet in data.sheets {
  pagebreak(weak: true)
  layouts.at(sheet.layout)(sheet)
}
