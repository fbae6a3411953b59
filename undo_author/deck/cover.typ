// The cover sheet of cover.py. Its cross lies behind the middle of the grid on its back.
#import "parts.typ": *
#import "emblems.typ": drawn, emblem

#let margin = 22mm
#let cross-from-foot = 48mm
#let stroke(x1, y1, x2, y2, paint) = at(0mm, 0mm, line(start: (x1, y1), end: (x2, y2), stroke: paint))
#let section(words) = block(above: 7mm, below: 3.5mm, text(14pt, palettes.stories.deep, font: heading-font, weight: "bold", words))

// Centimetres above the line, and inches below it.
#let ruler = block(width: 101.6mm, height: 15mm, {
  let tick(x, length) = (curve.move((x, 7mm)), curve.line((x, 7mm + length)))
  at(0mm, 0mm, curve(stroke: 0.4pt, curve.move((0mm, 7mm)), curve.line((4in, 7mm)), ..{
    for n in range(101) { tick(n * 1mm, if calc.rem(n, 10) == 0 { -3.5mm } else if calc.rem(n, 5) == 0 { -2.5mm } else { -1.5mm }) }
    for n in range(33) { tick(n * 0.125in, if calc.rem(n, 8) == 0 { 3.5mm } else if calc.rem(n, 4) == 0 { 2.5mm } else { 1.5mm }) }
  }))
  set text(8pt)
  for n in range(11) { at(n * 1cm - 5mm, 0mm, centred(10mm, 3mm, str(n) + " cm" * int(n == 10))) }
  for n in range(5) { at(n * 1in - 5mm, 11mm, centred(10mm, 3mm, str(n) + " in" * int(n == 4))) }
})

#let front(it, width, height) = {
  let column = width - 2 * margin
  at(margin, 18mm, block(width: column, {
    let colours = palettes.stories.hex
    grid(columns: (auto, 1fr), column-gutter: 7mm, align: horizon, drawn(emblem("stories", colours.deep, "#ffffff", colours.hairline, true), 14mm), {
      set par(leading: 0.35em)
      let size = if it.is-long { 15pt } else { 26pt }
      block(below: 4mm, text(palettes.stories.deep, font: heading-font, weight: "bold", prose(it.title, column - 35mm, size)))
      if it.byline != "" { text(grey, style: "italic", it.byline) }
    })
    section(it.heading)
    enum(spacing: 0.9em, ..it.steps)
    section(it.contents)
    set text(10pt)
    table(
      columns: (auto, 1fr, auto, 40mm, 28mm),
      align: (left + horizon, left, right, right, right),
      inset: (x: 4pt, y: 4pt),
      stroke: (_, row) => (bottom: if row == 0 { 0.7pt + ink } else { 0.3pt + rule }),
      [], [], ..it.columns.map(strong),
      ..it.piles.map(((style, ..cells)) => (circle(radius: 0.34em, fill: palettes.at(style).deep), cells)).flatten(),
    )
  }))
  let y = height - cross-from-foot
  at(width / 2 - 2in, if it.shift == none { y } else { y - 40mm }, block(width: 4in, {
    ruler
    block(above: 2mm, width: 100%, align(center, text(9pt, grey, it.ruler)))
  }))
  if it.shift != none {
    stroke(width / 2 - 14mm, y, width / 2 + 14mm, y, 0.9pt + black)
    stroke(width / 2, y - 14mm, width / 2, y + 14mm, 0.9pt + black)
    at(margin, y + 24mm, block(width: column, align(center, text(9pt, grey, it.cross))))
  }
}

#let back(it, width, height) = {
  let (x, y) = (width / 2, height - cross-from-foot)
  at(margin, y - 78mm, block(width: width - 2 * margin, section(it.offset) + par(it.offset_how) + par(it.offset_ring)))
  // The scales keep clear of the middle, where the cross must show through.
  for n in range(-5, 6) {
    let (near, far) = (8mm, if calc.rem(n, 5) == 0 { 14mm } else { 11.5mm })
    let paint = if n == 0 { 0.5pt } else { 0.25pt } + black
    for way in (-1, 1) {
      stroke(x + n * 1mm, y + way * near, x + n * 1mm, y + way * far, paint)
      stroke(x + way * near, y + n * 1mm, x + way * far, y + n * 1mm, paint)
    }
    if calc.rem(n, 5) == 0 {
      let label = centred(6mm, 3mm, text(8pt, "+" * int(n > 0) + str(n)))
      at(x + n * 1mm - 3mm, y - 18mm, label)
      at(x - 20.5mm, y + n * 1mm - 1.5mm, label)
    }
  }
  at(x - 3mm, y - 23mm, centred(6mm, 3mm, strong[X]))
  at(x - 26mm, y - 1.5mm, centred(6mm, 3mm, strong[Y]))
  let (right, down) = it.shift.map(n => n * 1mm)
  at(x + right - 1mm, y + down - 1mm, circle(radius: 1mm, stroke: 0.4pt))
}

#let cover(it, width, height) = {
  set text(10.5pt)
  set par(leading: 0.55em)
  (if it.side == "front" { front } else { back })(it, width, height)
}
