// For both sides of each card: the largest type that fits, and what is left over in the smallest.
#import "faces.typ": *

#let fit(card, side) = {
  let (width, height) = room(card)
  let needed(card, size) = measure(block(width: width, side-of(card, side, size))).height
  let size = usual-type(card)
  if needed(card, size) <= height or needed(card, data.smallest) <= height {
    while needed(card, size) > height { size -= 0.5 }
    return (size, 0, 0)
  }
  let whole = needed(card, data.smallest)
  let line = data.smallest * 1pt * (0.66 + leading.em)
  let lines = calc.ceil((whole - height) / line)
  // Cuts come from the main text where that is enough, and else from everywhere.
  let face = card.at(side)
  let rest = needed(card + ((side): face + (prose: ())), data.smallest)
  let prose = face.prose.join(default: ()).map(run => run.first().codepoints().len()).sum(default: 0)
  let per-line = if rest < height { prose * (line / (whole - rest)) } else {
    card.lengths.at(side) * (line / whole)
  }
  (data.smallest, lines, calc.ceil((lines + 0.5) * per-line))
}

#context [#metadata(data.cards.map(card => (fit(card, "front"), fit(card, "back")))) <answer>]
