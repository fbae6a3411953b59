// The front of a card. From the top: a picture or an ornament, which takes the room that the text
// leaves; a band with the number and title; the prose; options or rules; the case's title.
#import "parts.typ": *
#import "emblems.typ": around, emblem, path, rays, ring, ripples, star

#let indented(face, by) = if face.turned { (right: by) } else { (left: by) }

#let badge(face, size, colours) = {
  let number = figure(face.badge, 1.35 * size, 5.5 * size, colours.ground)
  let width = calc.max(2 * size, measure(number).width + 0.9 * size)
  block(fill: colours.on, radius: size, centred(width, 2 * size, number))
}

#let band(face, size, width, colours) = {
  let size = calc.min(size, usual-type(face))
  let number = if face.badge != "" { badge(face, size, colours) }
  let column = width - if number != none { measure(number).width + 0.7 * size } else { 0pt }
  let words = {
    set text(size)
    set par(leading: 0.36em, spacing: 0.5 * size)
    if face.kicker != "" {
      let words = "† " * int(face.style == "death") + face.kicker
      kicker(words, calc.max(smallest, 0.85 * size), column, colours.on)
    }
    title(face, 1.15 * size, column, colours.on)
    subtitles(face, calc.max(smallest, 0.92 * size), column, colours.on)
  }
  pad(y: 0.62 * size, if number == none { words } else {
    grid(columns: (auto, 1fr), column-gutter: 0.7 * size, align: horizon, number, words)
  })
}

// A gain is a sun on a light ground, no change a ring on grey, a loss a falling wedge on black.
#let tone-of(face) = {
  let dark = "#1b1a1f"
  if face.figure.starts-with("+") {
    let shape = path(star(16, 100, 66), fill: "#b9852a") + path(ring(68), fill: "#fffdf6", stroke: "#b9852a", width: 3)
    (ground: "#f3e0ac", pattern: rays("#f9edcb"), shape: shape, figure: dark, width: 1, rise: 0)
  } else if face.figure == "0" {
    let shape = path(ring(72) + ring(82), stroke: if low-ink { dark } else { "#ffffff" }, width: 2)
    (ground: "#77828c", pattern: ripples("#808b94"), shape: shape, figure: if low-ink { dark } else { "#ffffff" }, width: 1.1, rise: 0)
  } else {
    let shape = path("M-95 -72H95L0 92z", fill: if low-ink { dark } else { "#a51d1d" }, stroke: if low-ink { dark } else { "#ffffff" }, width: 4)
    (ground: dark, pattern: ripples("#27252c"), shape: shape, figure: "#ffffff", width: 0.84, rise: 0.26)
  }
}

#let points-field(face, width, height, size, colours) = {
  let tone = tone-of(face)
  let radius = calc.min(0.43 * height, 0.35 * width, calc.max(0.26 * width, 0.33 * height))
  block(width: width, height: height, clip: true, fill: if not low-ink { rgb(tone.ground) }, {
    if not low-ink { around(width / 2, height / 2, width + height, tone.pattern) }
    around(width / 2, height / 2, radius, tone.shape)
    let number = figure(face.figure, 0.92 * radius, tone.width * radius, rgb(tone.figure))
    at(0mm, -tone.rise * radius, centred(width, height, number))
    let paper = (on: colours.paper, ground: colours.deep)
    at(1.6mm, 1.6mm, block(radius: size, stroke: 0.5pt + colours.deep, badge(face, calc.min(0.8 * size, 0.05 * width), paper)))
  })
}

#let main-text(face, size, width) = if face.prose != () {
  let is-centred = face.style == "fates" or (face.items == () and face.letters.first() < 60)
  set align(center) if is-centred
  set text(hyphenate: not is-centred)
  prose(face.prose, width, size)
}

#let options(face, size, width, colours) = {
  let is-short = face.items.all(item => item.label.clusters().len() == 1)
  let side = if is-short { 1.3 * size } else { 3.2 * size }
  let paint = if low-ink { (stroke: 0.5pt + colours.deep) } else { (fill: colours.deep) }
  let letter(label) = block(..paint, width: side, height: 1.3 * size, radius: size, place(center + horizon, {
    figure(label, calc.max(smallest, 0.85 * size), side - 0.3 * size, if low-ink { colours.deep } else { white })
  }))
  let indent = side + 0.55 * size
  for item in face.items {
    block(width: 100%, spacing: 0.95 * size, {
      place(top + start, dy: -0.31 * size, letter(item.label))
      pad(..indented(face, indent), prose(item.text, width - indent, size))
    })
  }
}

#let endings(face, size, width, colours) = for (place, item) in face.items.enumerate() {
  let line = block(width: 100%, stroke: (bottom: 0.5pt + colours.hairline), inset: (bottom: 0.35em), {
    set text(size, colours.deep, dir: ltr)
    text(font: heading-font, weight: "bold", item.label)
    if item.mark != "" { h(1fr) + " " + box(text(style: "italic", "★ " + item.mark)) }
  })
  block(above: 1.15 * size, below: 0.55 * size, line)
  prose(item.text, width, size)
}

// What stands on a tinted ground at the foot.
#let panel(face, size, width, colours) = if face.items != () and face.style != "endings" {
  set text(hyphenate: size < 9pt) // Short lines are better whole, while there is room.
  pad(top: 0.9 * size, bottom: 0.3 * size, if face.style == "fates" {
    set align(center)
    set text(colours.deep, weight: 600)
    for item in face.items { prose(item.text, width, calc.min(size, usual-type(face) - 1pt)) }
  } else { options(face, size, width, colours) })
}

#let picture(face, width, height, colours) = {
  let natural = face.image.shape * width
  block(width: width, height: height, clip: true, fill: ground-under(face, colours), {
    // A picture that would lose two thirds of itself is shown whole, unless it has a focus.
    if height < natural / 3 and face.focus == none {
      image(face.image.path, width: width, height: height, fit: "contain")
    } else {
      let above = (natural - height) * if face.focus == none { 0.5 } else { face.focus }
      at(0mm, -above, block(width: width, height: natural, image(face.image.path, width: 100%, height: 100%)))
    }
  })
}

// Its pattern runs on behind the band.
#let ornament(face, width, height, band, colours) = block(width: width, height: height + band, clip: true, {
  let middle = height / 2 + 1mm
  if not low-ink { around(width / 2, middle, width + height, (if face.style == "death" { ripples } else { rays })(colours.hex.pattern)) }
  let drawing = emblem(face.style, colours.hex.trim, colours.hex.ground, colours.hex.lace, true)
  around(width / 2, middle, calc.min(0.45 * height, 0.3 * width), drawing)
})

#let front(face) = {
  let (width, height) = size-of(face)
  let colours = palettes.at(face.style)
  let is-fate = face.style == "fates"
  let (inner, column, indent) = (width - 2 * border, width - 2 * padding(face), padding(face) - border)
  let foot = data.foot * 1mm
  let room = height - 2 * border - foot

  let parts(size) = {
    let set-in(body) = if body != none {
      set text(size)
      set par(leading: leading(size), spacing: 0.95em, linebreaks: "optimized")
      body
    }
    let body = if face.style == "endings" { text(hyphenate: true, endings(face, size, column, colours)) } else { main-text(face, size, column) }
    (
      band: if is-fate { v(calc.min(5.2 * size, 0.22 * height)) } else { band(face, size, column, colours) },
      body: if body != none { pad(top: 0.95 * size, bottom: 0.85 * size, set-in(body)) },
      panel: set-in(panel(face, size, column, colours)),
    )
  }
  let heights(size) = parts(size).map(part => height-of(part, column))
  let needed(size) = heights(size).values().sum()

  // Type gives way to a picture down to 9 pt, then the picture gives way, then the type again.
  let natural = if face.image != none { face.image.shape * inner } else { 0pt }
  let is-short = face.letters.last() * 0.6 * usual-type(face) * (usual-type(face) / column) < 0.2 * (room - natural)
  let largest = if face.type != none { face.type * 1pt } else { usual-type(face) + if is-short { 1.5pt } else { 0pt } }
  let (size, used) = shrunk(largest, room - calc.min(natural, 0.36 * height), needed, least: 9pt)
  let text-room = room - calc.min(natural, 0.2 * height)
  if used > text-room { (size, used) = shrunk(size - 0.5pt, text-room, needed) }

  let (made, high) = (parts(size), heights(size))
  let spare = calc.max(0pt, room - used)
  // The prose starts at one of a few heights, so that the cards of a pile look alike.
  let step(least, ..shares) = shares.pos().map(share => share * height).find(top => {
    least < top and top <= high.band + spare
  })
  let art = if face.image != none { calc.min(natural, spare) } else { 0pt }
  let body-top = art + high.band
  if is-fate {
    body-top = if made.body == none { high.band + spare } else {
      (step(body-top, 0.48, 0.4, 0.32), body-top).find(top => top != none)
    }
  } else if face.image == none {
    let top = step(high.band + 0.17 * height, 0.52, 0.43, 0.33)
    if top != none { (art, body-top) = (top - high.band, top) } else {
      body-top = calc.max(body-top, calc.min(0.15 * height, body-top + 0.3 * spare))
    }
  }
  let band-height = body-top - art
  let slack = calc.max(0pt, room - body-top - high.body - high.panel)
  let panel-slack = if made.panel == none { 0pt } else { calc.min(0.4 * slack, 3mm) }
  let panel-top = room - high.panel - panel-slack

  let frame = (width: inner, height: height - 2 * border, radius: corner)
  at(border, border, block(..frame, clip: true, fill: colours.paper, {
    if not is-fate { at(0mm, 0mm, block(width: inner, height: body-top, fill: colours.ground)) }
    if art > 0pt {
      at(0mm, 0mm, if face.image != none { picture(face, inner, art, colours) } else {
        ornament(face, inner, art, band-height, colours)
      })
    }
    if is-fate { at(0mm, art, points-field(face, inner, band-height, size, colours)) } else {
      at(indent, art + (band-height - high.band) / 2, block(width: column, align(start, made.band)))
    }
    at(0mm, body-top, line(length: inner, stroke: if low-ink { 0.6pt + colours.deep } else { 1pt + colours.trim }))
    at(indent, body-top + 0.42 * (slack - panel-slack), block(width: column, align(start, made.body)))
    if made.panel != none {
      let stroke = (top: 0.4pt + colours.hairline)
      at(0mm, panel-top, block(width: inner, height: high.panel + panel-slack + foot, fill: colours.tint, stroke: stroke))
      at(indent, panel-top + 0.35 * panel-slack, block(width: column, align(start, made.panel)))
    }
    at(0mm, room + 0.4mm, centred(inner, foot - 1.2mm, imprint(face, column, grey)))
  }))
  at(border, border, block(..frame, stroke: if face.style == "death" { 1.6pt } else { 0.6pt } + colours.deep))
  report(face, size, used, text-room, main: () => if face.prose == () { 0pt } else { high.body - 1.8 * size })
}
