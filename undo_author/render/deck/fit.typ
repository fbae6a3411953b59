// For both sides of each card: the largest type that fits, and what is left over in the smallest.
#import "faces.typ": *

#let fit(card, side) = {
  let (width, height) = room(card)
  let needed(size) = measure(block(width: width, side-of(card, side, size))).height
  let size = usual-type(card)
  if needed(size) > height and needed(data.smallest) > height {
    let over = needed(data.smallest) - height
    let line = data.smallest * 1pt * (0.66 + leading.em)
    return (data.smallest, over / needed(data.smallest), calc.ceil(over / line))
  }
  while needed(size) > height { size -= 0.5 }
  (size, 0, 0)
}

#context [#metadata(data.cards.map(card => (fit(card, "front"), fit(card, "back")))) <answer>]
