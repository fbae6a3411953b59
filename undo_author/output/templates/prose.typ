// Sets the paragraphs of typography.py.

#let styled(runs) = for (words, bold, italic) in runs {
  let body = if bold { text(weight: "bold", words) } else { words }
  if italic { emph(body) } else { body }
}

// A word that is wider than its column is hyphenated. Failing that, it may break anywhere.
#let contained(runs, width) = context {
  let word = styled(runs)
  let hyphenated = text(hyphenate: true, word)
  let room = width - 0.35 * text.size // A hyphen may follow.
  if measure(word).width <= room { word } else if measure(hyphenated, width: room).width < room {
    hyphenated
  } else {
    for (words, ..style) in runs {
      for letter in words.clusters() { box(styled(((letter, ..style),))) }
    }
  }
}

// `ems` is the width of the column in the size of its type.
#let inline(pieces, width, ems) = for (runs, wide, is-part) in pieces {
  let body = if wide > ems { contained(runs, width) } else { styled(runs) }
  if is-part { text(hyphenate: false, body) } else { body }
}

// Typst lays out a `par` anew wherever it stands. A block that was measured comes from its cache.
#let whole-line = block.with(width: 100%)

#let prose(paragraphs, width, size, each: whole-line) = for (pieces, language, turned) in paragraphs {
  set text(size, lang: language)
  set text(dir: if turned { rtl } else { ltr }) if turned != none
  each(inline(pieces, width, width / size))
}
