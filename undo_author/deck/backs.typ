// The back of a card, and both sides of a time card or magnifier.
#import "parts.typ": *
#import "emblems.typ": around, corners, emblem, rays, ripples

#let labels(face, size, width, colours) = {
  set align(center)
  set par(leading: 0.42em, spacing: 0.75 * size)
  set text(size)
  title(face, 1.4 * size, width, colours.on)
  subtitles(face, 1.05 * size, width, colours.on)
}

// Each back but the death card's is dark, so that one is light, inside a broad red edge.
#let colours-of(face) = {
  let own = palettes.at(face.style)
  if face.style != "death" and face.side == "back" { return own }
  let hex = own.hex + (ground: own.hex.paper, on: own.hex.deep, trim: own.hex.deep, pattern: own.hex.tint, lace: own.hex.hairline)
  hex.map(rgb) + (hex: hex)
}

#let with-emblem(face) = {
  let (width, height) = size-of(face)
  let colours = colours-of(face)
  let is-death = face.style == "death"
  let pad = padding(face) + if is-death { 1.5mm } else { 0.5mm }
  let column = width - 2 * pad
  let (head, foot) = (pad + if face.kicker == "" { 1mm } else { 5mm }, pad + 4mm)
  let room = height - head - foot
  let least = calc.min(20mm, 0.4 * room)
  let (size, needed) = shrunk(usual-type(face), room - least, size => height-of(labels(face, size, column, colours), column))
  let gap = if needed > 0pt { calc.min(5mm, 0.06 * room) } else { 0mm }
  let radius = calc.max(4mm, calc.min(0.47 * column, 0.36 * room + if needed == 0pt { 10mm } else { 0mm }, (room - needed - gap) / 2))
  // All emblems of a pile stand at one height, unless a long title pushes one up.
  let middle = calc.min(head + room * if needed > 0pt { 0.39 } else { 0.5 }, head + room - needed - gap - radius)
  let frame = (width: width - 2 * border, height: height - 2 * border, radius: corner)
  at(border, border, block(..frame, clip: true, fill: colours.ground, if not low-ink {
    around(width / 2 - border, middle - border, width + height, (if is-death { ripples } else { rays })(colours.hex.pattern))
  }))
  let edge = if is-death { 1.8mm } else { 0.8pt }
  at(border, border, block(..frame, stroke: edge + colours.trim))
  if not is-death { corners(width, height, border + 2.4mm, colours.trim) }
  let disc = if is-death { palettes.death.hex.deep } else { colours.hex.ground }
  let line = if is-death { colours.hex.ground } else { colours.hex.trim }
  around(width / 2, middle, radius, emblem(face.style, line, disc, colours.hex.lace, face.badge == ""))
  if face.badge != "" {
    let number = figure(face.badge, 0.66 * radius, 0.86 * radius, if is-death { colours.ground } else { colours.on })
    at(0mm, middle - radius, centred(width, 2 * radius, number))
  }
  if face.kicker != "" {
    let words = if is-death { "† " + face.kicker + " †" } else { face.kicker }
    at(0mm, pad - 0.5mm, centred(width, 4mm, kicker(words, usual-type(face), column - 5mm, colours.trim)))
  }
  at(pad, middle + radius + gap, block(width: column, labels(face, size, column, colours)))
  at(0mm, height - pad - 2.2mm, centred(width, 2mm, imprint(face, column - 3mm, colours.on)))
  report(face, size, needed, room - least)
}

// No letter stands on the picture itself: all are on a plate in the colour of the pile.
#let with-picture(face) = {
  let (width, height) = size-of(face)
  let colours = colours-of(face)
  let margin = border + 1.3mm
  let column = width - 2 * margin - 5mm
  let plate(size) = {
    set align(center)
    set block(spacing: 0.7 * size)
    if face.kicker != "" {
      kicker("† " * int(face.style == "death") + face.kicker, 0.85 * size, column, colours.trim)
    }
    if face.badge != "" { block(figure(face.badge, 2.4 * size, column, colours.on)) }
    if face.title + face.subtitles != () { labels(face, 0.9 * size, column, colours) }
    block(imprint(face, column, colours.on))
  }
  let room = height - 2 * margin - 5mm
  let (size, needed) = shrunk(usual-type(face), 0.4 * height, size => height-of(plate(size), column), least: smallest / 0.9)
  let edge = if face.style == "death" { 1.2mm } else { 0.8pt }
  place(bottom + left, dx: margin, dy: -margin, block(
    width: width - 2 * margin, inset: 2.5mm, radius: corner, fill: colours.ground, stroke: edge + colours.trim, plate(size),
  ))
  report(face, size, needed, room)
}

#let back(face, bleed) = {
  let (width, height) = size-of(face)
  let whole = (width: width + 2 * bleed, height: height + 2 * bleed)
  if face.side == "back" and not low-ink {
    let colours = palettes.at(face.style)
    let ground = if face.image == none { colours.ground } else { ground-under(face, colours) }
    at(-bleed, -bleed, block(..whole, fill: ground, clip: face.image != none, {
      if face.image != none { image(face.image.path, fit: "cover", ..whole) }
    }))
  }
  if face.image == none { with-emblem(face) } else { with-picture(face) }
}
