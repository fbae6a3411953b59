#let data = json(bytes(sys.inputs.data))
#let typeface = "Libertinus Serif"

// The colours of drawing.py.
#let ink = rgb("#1d2830")
#let grey = rgb("#59646c")
#let rule = rgb("#c5c9cb")
#let pale = rgb("#f4f2ed")
#let teal = rgb("#125e68")
#let pale-teal = rgb("#dcedec")
#let amber = rgb("#a35a0c")
#let red = rgb("#a8231b")

#let caption(size, fill, body) = text(size, fill, weight: 600, smallcaps(body))

// Typst lets a word that is wider than its column run over the edge. Here it may break anywhere.
// Scripts without spaces are left out, since Typst breaks those by their own rules.
#let long-word = regex("[^ \n\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{9,}")
#let breaking(width, body) = {
  show long-word: word => context {
    if measure(word).width <= width { word } else { word.text.clusters().map(box).join() }
  }
  body
}
