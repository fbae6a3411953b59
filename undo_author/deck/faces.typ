// The two sides of a card of cards.py. Their sizes of type scale with the one that fit.typ finds.
#import "/output/templates/common.typ": *

#let cream = rgb("#f7f1e3")
#let colours = (
  story: rgb("#22364a"),
  clue: teal,
  fate: rgb("#55305a"),
  solution: rgb("#6e2a24"),
  endings: rgb("#6e2a24"),
  instruction: rgb("#47563a"),
  time: rgb("#8a5414"),
  magnifier: rgb("#3c5a78"),
)

#let is-large(card) = card.size.at(0) > 70
#let usual-type(card) = if is-large(card) { 11 } else { 10.5 }
#let padding(card) = if is-large(card) { 7mm } else { 6mm }
#let room(card) = card.size.map(side => side * 1mm - 2 * padding(card))

#let prose(paragraphs) = for runs in paragraphs {
  par(for (words, bold, italic) in runs {
    text(weight: if bold { "bold" } else { "regular" }, style: if italic { "italic" } else { "normal" }, words)
  })
}

// Type as large as asked for, or as the width allows.
#let squeezed(size, width, words) = context {
  let natural = measure(text(size, words)).width
  text(if natural > width { size * (width / natural) * 0.99 } else { size }, box(words))
}

#let dial(radius, colour, body) = box(width: 2 * radius, height: 2 * radius, {
  place(circle(radius: radius, stroke: 0.9pt + colour))
  for hour in range(12) {
    let (dx, dy) = (calc.sin(hour * 30deg), calc.cos(hour * 30deg))
    let at(share) = (radius * (1 + share * dx), radius * (1 + share * dy))
    let inner = if calc.rem(hour, 3) == 0 { 0.8 } else { 0.87 }
    place(line(start: at(inner), end: at(0.94), stroke: 0.8pt + colour))
  }
  place(center + horizon, body)
})

#let hands(radius, colour) = box(width: 2 * radius, height: 2 * radius, place(curve(
  stroke: (paint: colour, thickness: 2pt, cap: "round", join: "round"),
  curve.move((radius, 0.35 * radius)),
  curve.line((radius, radius)),
  curve.line((0.62 * radius, 0.78 * radius)),
)))

#let lens(radius, colour, body) = box(width: 2 * radius, height: 2.5 * radius, {
  place(circle(radius: radius, stroke: 1.8pt + colour))
  let handle = (paint: colour, thickness: 4.5pt, cap: "round")
  place(line(start: (1.7 * radius, 1.82 * radius), end: (2.15 * radius, 2.35 * radius), stroke: handle))
  place(box(width: 2 * radius, height: 2 * radius, align(center + horizon, body)))
})

#let diamond(radius, colour, body) = box(width: 2 * radius, height: 2 * radius, {
  for (share, thickness) in ((1, 0.9pt), (0.9, 0.4pt)) {
    let corners = ((0, -1), (1, 0), (0, 1), (-1, 0)).map(c => c.map(n => radius * (1 + share * n)))
    place(polygon(stroke: thickness + colour, ..corners))
  }
  place(center + horizon, body)
})

#let emblem(card, badge, colour) = {
  let number(size, width) = text(colour, weight: "bold", squeezed(size, width, badge))
  if card.pile == "story" { dial(16mm, colour, number(42pt, 21mm)) }
  else if card.pile == "time" { dial(15mm, colour, hands(15mm, colour)) }
  else if card.pile in ("clue", "magnifier") { lens(11mm, colour, number(28pt, 16mm)) }
  else if card.pile == "fate" { diamond(21mm, colour, number(30pt, 26mm)) }
  else { diamond(16mm, colour, if badge == "" { circle(radius: 2mm, fill: colour) } else { number(32pt, 16mm) }) }
}

// It shrinks rather than break a long word. The death card's mark survives greyscale.
#let title(card, face, colour, width) = context {
  set text(colour, weight: "bold")
  let widest = calc.max(1pt, ..face.title.split().map(word => measure(strong(word)).width))
  let size = calc.min(text.size, calc.max(text.size * (width / widest) * 0.99, data.smallest * 1pt))
  text(size, if card.death { "† " } + face.title)
}

#let centred(card, face, colour) = align(center, {
  v(1fr)
  block(emblem(card, face.badge, colour))
  if face.title != "" or card.death {
    let size = if is-large(card) { 1.45em } else { 1.35em }
    let fill = if card.death { rgb("#ff9f8f") } else { colour }
    block(above: 1.8em, text(size, title(card, face, fill, room(card).at(0))))
  }
  for line in face.subtitles { block(above: 1.1em, text(1.1em, colour, style: "italic", line)) }
  v(1.15fr)
})

#let header(card, face, colour) = {
  let badge = box(fill: colour, radius: 2pt, inset: (x: 0.5em, y: 0.55em), {
    text(1.35em, white, weight: "bold", face.badge)
  })
  let titles = layout(column => breaking(column.width, {
    set par(leading: 0.4em)
    if face.title != "" or card.death { text(1.15em, title(card, face, colour, column.width)) }
    for line in face.subtitles { linebreak() + text(grey, style: "italic", line) }
  }))
  let cells = if face.badge == "" { (titles,) } else { (badge, titles) }
  let columns = (auto, 1fr).slice(2 - cells.len())
  block(below: 0.7em, grid(columns: columns, column-gutter: 0.7em, align: horizon, ..cells))
  block(above: 0pt, below: 1em, line(length: 100%, stroke: if card.death { 2pt } else { 0.6pt } + colour))
}

#let panel(colour, body) = {
  v(1fr)
  block(above: 1em, width: 100%, fill: colour.lighten(92%), radius: 2pt, inset: 0.6em, body)
}

#let front(card) = {
  let face = card.front
  let colour = if card.death { red } else { colours.at(card.pile) }
  let width = room(card).at(0)
  if card.pile in ("time", "magnifier") { return centred(card, face, colour) }
  header(card, face, colour)
  if card.pile == "fate" {
    set align(center)
    v(1fr)
    block(below: 1.3em, text(3.6em, colour, weight: "bold", face.figure))
    breaking(width, prose(face.prose))
    v(1fr)
  } else { breaking(width, prose(face.prose)) }
  if card.pile == "endings" {
    for item in face.items {
      block(above: 1.1em, below: 0.5em, text(colour, weight: "bold", item.label))
      breaking(width, prose(item.prose))
    }
  } else if face.items != () {
    let cells = face.items.map(item => (
      text(colour, weight: "bold", item.label),
      layout(column => breaking(column.width, prose(item.prose))),
    ))
    let gutter = if card.pile == "fate" { 0pt } else { 0.6em }
    panel(colour, grid(columns: (auto, 1fr), column-gutter: gutter, row-gutter: 0.8em, ..cells.flatten()))
  }
}

#let leading = 0.5em
#let side-of(card, side, size) = {
  set text(font: typeface, size: size * 1pt, fill: ink, lang: data.language, ligatures: false)
  set par(leading: leading, spacing: 0.95em)
  if side == "front" { front(card) } else {
    breaking(room(card).at(0), centred(card, card.back, cream))
  }
}
