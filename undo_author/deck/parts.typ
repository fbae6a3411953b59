// What fronts, backs and the cover share. A `face` is one side of a card, as press.py gives it.
#import "/output/templates/common.typ": data, typeface, ink, grey, rule
#import "/output/templates/prose.typ": *

#let text-font = (..data.fonts.text, typeface)
#let heading-font = (..data.fonts.headings, typeface)
#let low-ink = data.low-ink
#let border = data.border * 1mm
#let corner = 2mm
#let smallest = data.smallest * 1pt

// `hex` is for drawings, which are SVG.
#let palettes = data.palettes.map(hex => hex.map(rgb) + (hex: hex))

// Typst's own takes only plain numbers.
#let clamp(value, least, most) = calc.max(least, calc.min(value, most))

#let size-of(face) = (face.width * 1mm, face.height * 1mm)
#let padding(face) = calc.clamp(face.width * 0.07 + 1.6, 5, 6.8) * 1mm // From the cut to the text.
#let usual-type(face) = if face.width > 66 { 11pt } else if face.width > 50 { 10.5pt } else { 9pt }
#let leading(size) = if size > 8.5pt { 0.55em } else if size > smallest { 0.48em } else { 0.42em }

// What shows where a picture is clear: white, as where it was drawn, unless it is white itself.
#let ground-under(face, colours) = if face.image.is-light { colours.deep } else { white }

// Unlike a bare `place`, it does not turn round with right-to-left text.
#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let centred(width, height, body) = block(width: width, height: height, place(center + horizon, body))
#let height-of(body, width) = if body == none { 0pt } else { measure(block(width: width, body)).height }

// One line, as large as asked for or as the width allows. Wants a context.
#let squeezed(size, width, body) = {
  let natural = measure(text(size, body)).width
  box(text(if natural > width { size * (width / natural) * 0.99 } else { size }, body))
}

#let figure(words, size, width, colour) = squeezed(size, width, text(
  colour, font: heading-font, weight: "bold", dir: ltr, top-edge: "cap-height", features: ("case", "lnum"), words,
))

#let kicker(words, size, width, colour) = block(squeezed(size, width, text(
  colour, font: heading-font, weight: 600, tracking: 0.06em, dir: ltr, smallcaps(words),
)))

// The case's title and revision, by which two decks can be sorted.
#let imprint(face, width, colour) = for (pieces, _, turned) in face.imprint {
  let title = styled(pieces.map(piece => piece.first()).join())
  squeezed(6pt, width, text(colour, dir: if turned == true { rtl } else { ltr }, title))
}

// It shrinks a little to stay on one line, or else to keep its words whole.
#let title(face, size, width, colour) = {
  let pieces = face.title.map(paragraph => paragraph.first()).join(default: ())
  let fitting(runs) = {
    let natural = measure(text(size, font: heading-font, weight: "bold", styled(runs))).width
    size * ((width - 0.4 * size) / calc.max(1pt, natural)) * 0.99
  }
  let line = if pieces == () { size } else { fitting(pieces.map(piece => piece.first()).join()) }
  let words = pieces.filter(piece => piece.at(1) * size > width).map(piece => fitting(piece.first()))
  let best = if line > 0.82 * size { line } else { calc.min(0.9 * size, ..words) }
  set text(colour, font: heading-font, weight: "bold")
  prose(face.title, width, calc.max(smallest, clamp(best, 0.75 * size, size)))
}

#let subtitles(face, size, width, colour) = for line in face.subtitles {
  set text(colour, style: "italic")
  prose(line, width, size)
}

// The largest size, from `size` down, at which `needed(size)` is within `room`, and that height.
#let shrunk(size, room, needed, least: smallest) = {
  let height = needed(size)
  while height > room and size > least {
    // The height of prose goes with the square of its size.
    let guess = calc.ceil(2 * size.pt() * calc.sqrt(calc.max(0, room / height))) * 0.5pt
    size = calc.max(least, calc.min(size - 0.5pt, guess))
    height = needed(size)
  }
  (size, height)
}

// Tells press.py the size of the type, and how many lines and characters are too many.
// Cuts come from the main text where that is enough, and else from everywhere.
#let report(face, size, needed, room, main: () => 0pt) = {
  let (lines, characters) = (0, 0)
  if needed > room {
    let line = size * (0.68 + leading(size).em)
    let (in-main, in-all) = face.letters
    let main = main()
    let per-line = if needed - main < room { in-main * (line / main) } else { in-all * (line / needed) }
    lines = calc.ceil((needed - room) / line)
    characters = calc.ceil((lines + 0.5) * per-line)
  }
  [#metadata((size.pt(), lines, characters)) <answer>]
}
