// Puts the sides of the cards where sheets.py says.
#import "parts.typ": *
#import "backs.typ": back
#import "cover.typ": cover
#import "fronts.typ": front

#set document(title: data.title, date: none)
#set text(
  font: text-font, fill: ink, lang: data.language, ligatures: false, top-edge: 0.68em,
  overhang: false, costs: (hyphenation: 300%),
)
#let bleed = data.bleed * 1mm

#let side(x, y, face, is-on-sheet) = {
  let (width, height) = size-of(face)
  at(x * 1mm, y * 1mm, block(width: width, height: height, {
    set text(dir: if face.turned { rtl } else { ltr })
    context if face.side == "back" or face.style in ("time_cards", "magnifiers") {
      // The last row of an image's pixels may reach a little past its page.
      back(face, bleed + if is-on-sheet { 0mm } else { 0.1mm })
    } else { front(face) }
    if is-on-sheet and bleed == 0mm { // For scissors.
      let paint = if face.side == "back" { palettes.at(face.style).lace } else { rule }
      at(0mm, 0mm, rect(width: width, height: height, stroke: 0.2pt + paint))
    }
  }))
}

#for sheet in data.pages {
  let (width, height) = sheet.size.map(side => side * 1mm)
  page(width: width, height: height, margin: 0pt, {
    if sheet.cover != none { cover(sheet.cover, width, height) }
    for (x, y, face) in sheet.spots { side(x, y, face, sheet.marks != ()) }
    if sheet.marks != () {
      at(0mm, 0mm, curve(stroke: 0.3pt, ..for mark in sheet.marks {
        let (x1, y1, x2, y2) = mark.map(n => n * 1mm)
        (curve.move((x1, y1)), curve.line((x2, y2)))
      }))
      if data.fold {
        let dashed = (thickness: 0.4pt, dash: "dashed")
        at(width / 2, 0mm, line(angle: 90deg, length: height, stroke: dashed))
      }
      let caption = text(7pt, grey, sheet.caption)
      if sheet.spots.first().at(1) - data.bleed > 13 { place(top + center, dy: 5mm, caption) } else {
        place(left + horizon, dx: 4mm, rotate(-90deg, reflow: true, caption))
      }
    }
  })
}
