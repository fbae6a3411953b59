// Which of some characters no font has. Typst draws each of those as the same box, without a word.
#import "common.typ": data, typeface
#set text(font: typeface, size: 1000pt)

#let outline(words) = (
  measure(text(top-edge: "bounds", bottom-edge: "baseline", words)),
  measure(text(top-edge: "baseline", bottom-edge: "bounds", words)),
)

// Chinese punctuation is narrower at the end of a line, so each is tried between spaces too.
#let is-lacking(character) = ("", "\u{a0}").any(space => {
  outline(space + character + space) == outline(space + "\u{10FFFD}" + space)
})

#context [#metadata(data.filter(is-lacking)) <answer>]
