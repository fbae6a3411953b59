// Ornaments and signs. Each is drawn around 0,0 within a radius of 100, in colours given as hex.

#let svg(body) = bytes(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-100 -100 200 200' fill='none' "
    + "stroke-linecap='round' stroke-linejoin='round'>" + body + "</svg>",
)
#let drawn(body, radius) = image(svg(body), format: "svg", width: 2 * radius, height: 2 * radius)
#let around(x, y, radius, body) = place(top + left, dx: x - radius, dy: y - radius, drawn(body, radius))

#let number(n) = repr(calc.round(n, digits: 1))
#let point(radius, turn) = {
  number(radius * calc.sin(turn * 360deg)) + " " + number(-radius * calc.cos(turn * 360deg)) + " "
}
#let path(steps, stroke: "none", width: 2, fill: "none") = {
  "<path d='" + steps + "' stroke='" + stroke + "' stroke-width='" + number(width) + "' fill='" + fill + "'/>"
}
#let ring(radius, x: 0, y: 0) = {
  let arc(dx) = "a" + (number(radius) + " ") * 2 + "0 1 0 " + number(dx) + " 0"
  "M" + number(x - radius) + " " + number(y) + arc(2 * radius) + arc(-2 * radius) + "z"
}
#let repeated(count, step) = range(count).map(n => step(n / count)).join()
#let star(tips, outer, inner) = {
  "M" + repeated(tips, turn => point(outer, turn) + point(inner, turn + 0.5 / tips)) + "z"
}

#let sunburst = repeated(24, turn => "M0 0 " + point(100, turn - 1 / 96) + point(100, turn + 1 / 96) + "z")
#let rays(colour) = path(sunburst, fill: colour)

#let ripples(colour) = path(range(1, 34).map(n => ring(3 * n)).join(), stroke: colour, width: 1)

// Interlaced petals, as on a banknote.
#let petals = repeated(30, turn => {
  "M" + point(70, turn) + "C" + point(112, turn + 0.02) + point(112, turn + 0.113) + point(70, turn + 4 / 30)
})
#let lace(colour) = path(petals, stroke: colour, width: 0.7)

#let hours = repeated(12, turn => "M" + point(88, turn) + point(if calc.rem(turn, 0.25) == 0 { 72 } else { 79 }, turn))
#let dial(line, fill) = path(ring(97), stroke: line, width: 3, fill: fill) + path(hours, stroke: line, width: 3.5)
#let lens(line, fill) = {
  path("M58 58 90 90", stroke: line, width: 15) + path(ring(76), stroke: line, width: 6, fill: fill)
  path("M" + point(64, 0.78) + "A64 64 0 0 1 " + point(64, 0.93), stroke: line, width: 3)
}
#let diamond(line, fill) = {
  path("M0 -98 98 0 0 98 -98 0z", stroke: line, width: 3, fill: fill)
  path("M0 -87 87 0 0 87 -87 0z", stroke: line, width: 1)
}
#let seal(line, fill) = path(star(28, 98, 89), stroke: line, width: 2.5, fill: fill) + path(ring(77), stroke: line, width: 1)
#let disc(line, fill) = path(ring(97), stroke: line, width: 3, fill: fill) + path(ring(87), stroke: line, width: 1)

// The frame for a number, by pile.
#let frames = (
  stories: dial, death: dial, time_cards: dial, clues: lens, magnifiers: lens, fates: diamond,
  solutions: seal, endings: disc, instructions: disc,
)

// What stands in that frame where there is no number.
#let hands(line) = path("M0 -58V0L-32 -20", stroke: line, width: 6) + path(ring(7), fill: line)
#let dagger(line) = path("M-8 -58H8L5 -27 34 -30V-14L5 -17 7 10 0 62 -7 10 -5 -17 -34 -14V-30L-5 -27z", fill: line)
#let signs = (
  stories: hands,
  time_cards: hands,
  death: dagger,
  clues: line => path("M-44 0Q0 -44 44 0 0 44 -44 0z", stroke: line, width: 4) + path(ring(13), fill: line),
  magnifiers: line => path(star(4, 38, 9), fill: line),
  solutions: line => path(ring(22, y: -22) + "M-8 -10 -19 46H19L8 -10z", fill: line),
  endings: line => {
    path("M-36 -54H36M-36 54H36M-28 -54C-28 -14 -5 -12 -5 0S-28 14 -28 54M28 -54C28 -14 5 -12 5 0S28 14 28 54", stroke: line, width: 4)
    path("M-20 47Q-14 30 0 22 14 30 20 47z", fill: line)
  },
  instructions: line => path(
    "M0 -28Q-22 -44 -52 -34V34Q-22 24 0 40 22 24 52 34V-34Q22 -44 0 -28V40", stroke: line, width: 4,
  ),
)

// A frame in its lace. The frame has 0.72 of the radius.
#let emblem(style, line, fill, lace-colour, has-sign) = {
  if lace-colour != none { lace(lace-colour) + path(ring(70), stroke: lace-colour, width: 0.7) }
  "<g transform='scale(" + if style in ("fates", "clues", "magnifiers") { "0.9" } else { "0.72" } + ")'>"
  frames.at(style)(line, fill)
  if has-sign { signs.at(style)(line) }
  "</g>"
}

#let corners(width, height, inset, colour) = place(top + left, curve(fill: colour, ..{
  for (x, y) in ((inset, inset), (width - inset, inset), (inset, height - inset), (width - inset, height - inset)) {
    let tips = ((0, -1), (0.3, -0.3), (1, 0), (0.3, 0.3), (0, 1), (-0.3, 0.3), (-1, 0), (-0.3, -0.3))
    let (first, ..rest) = tips.map(((dx, dy)) => (x + dx * 1.2mm, y + dy * 1.2mm))
    (curve.move(first), ..rest.map(curve.line), curve.close())
  }
}))
