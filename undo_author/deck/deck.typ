// Puts the sides of the cards where sheets.py says.
#import "faces.typ": *

#set document(title: data.title, date: none)
#let bleed = data.bleed * 1mm

#let side-at(spot) = {
  let card = data.cards.at(spot.card)
  let (width, height) = card.size.map(side => side * 1mm)
  // Each layer is the card, less a margin on every side.
  let layer(margin, ..style) = place(
    top + left,
    dx: spot.x * 1mm + margin,
    dy: spot.y * 1mm + margin,
    block(width: width - 2 * margin, height: height - 2 * margin, ..style),
  )
  let colour = colours.at(card.pile)
  if spot.side == "back" {
    layer(-bleed, fill: colour)
    layer(3.5mm, radius: 2mm, stroke: 0.5pt + cream)
  } else {
    if data.bleed == 0 { layer(0mm, stroke: 0.2pt + rule) } // For scissors.
    layer(3.5mm, radius: 2mm, stroke: if card.death { 1.6pt + red } else { 0.5pt + colour })
  }
  layer(padding(card), side-of(card, spot.side, data.sizes.at(spot.card).at(spot.side)))
}

#for sheet in data.pages {
  let (width, height) = sheet.size.map(side => side * 1mm)
  page(width: width, height: height, margin: 0pt, {
    for spot in sheet.spots { side-at(spot) }
    for mark in sheet.marks {
      let (x1, y1, x2, y2) = mark.map(n => n * 1mm)
      place(line(start: (x1, y1), end: (x2, y2), stroke: 0.3pt))
    }
    if data.fold {
      let dashed = (thickness: 0.4pt, dash: "dashed")
      place(line(start: (width / 2, 0mm), end: (width / 2, height), stroke: dashed))
    }
    place(left + horizon, dx: 4mm, rotate(-90deg, reflow: true, {
      text(7pt, grey, font: typeface, ligatures: false, sheet.caption)
    }))
  })
}
