// Which of some characters no font has. Typst draws each of those as the same box, without a word.
#import "common.typ": data, typeface
#set text(font: typeface, size: 1000pt)

#let outline(character) = (
  measure(text(top-edge: "bounds", bottom-edge: "baseline", character)),
  measure(text(top-edge: "baseline", bottom-edge: "bounds", character)),
)

#context {
  let box = outline("\u{10FFFD}")
  [#metadata(data.filter(character => outline(character) == box)) <answer>]
}
