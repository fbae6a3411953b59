// Sets the blocks of views/blocks.py.
#import "/output/templates/common.typ": *

#set document(title: data.parts.first().title, date: none)
#set page(paper: "us-" * int(data.paper == "letter") + data.paper, margin: (x: 17mm, top: 15mm, bottom: 18mm))
#set text(font: typeface, size: 10.5pt, fill: ink, ligatures: false, top-edge: 0.66em)
#set par(leading: 0.5em, spacing: 1em)
#show heading.where(level: 1): set text(30pt)
#show heading.where(level: 1): set block(above: 9pt, below: 10pt)
#show heading.where(level: 2): set text(16pt, teal)
#show heading.where(level: 2): set block(above: 24pt, below: 9pt)
#show heading.where(level: 3): set text(12pt)
#show heading.where(level: 3): set block(above: 18pt, below: 7pt)

// Measuring is slow, so only a text with a very long word pays for it.
#let very-long-word = regex("[^ \n-]{18}")
#let wrapping(source, body) = if source.contains(very-long-word) {
  layout(room => breaking(room.width, body))
} else { body }

#let led(lead, body, gap: " " + h(0.15em)) = {
  if lead != "" { strong(lead) }
  if lead != "" and body != "" { gap }
  body
}

#let cell-body(cell, stacks) = {
  if stacks { led(cell.lead, cell.text, gap: linebreak()) } else if cell.bar == none {
    led(cell.lead, cell.text)
  } else {
    pad(left: 3.6em, {
      place(rect(width: 100%, height: 0.66em, fill: pale))
      rect(width: cell.bar * 100%, height: 0.66em, fill: teal)
    })
    place(top + right, dx: 3.1em - 100%, cell.text)
  }
  if cell.note != "" {
    if cell.lead + cell.text != "" { linebreak() }
    text(8.5pt, grey, style: "italic", cell.note)
  }
}

#let tones = (good: teal, doubt: amber)

#let table-of(it) = {
  set text(9.5pt)
  set par(leading: 0.42em)
  let cells = it.rows.map(row => row.zip(it.columns).map(((cell, column)) => {
    if it.dense and column.align == "center" { return text(13pt, tones.at(cell.tone, default: ink), top-edge: 0.48em, cell.text) }
    let source = cell.lead + " " + cell.text + " " + cell.note
    let body = cell-body(cell, it.stacks)
    table.cell(
      fill: if cell.marked { pale-teal } else if cell.shade > 0 {
        teal.lighten(100% - cell.shade * 45%)
      },
      // A row stays on one page, unless it might be longer than a page.
      breakable: source.len() > 700,
      if column.share > 0 { wrapping(source, body) } else { body },
    )
  }))
  let letters = it.rows.flatten().map(cell => cell.text.len() + cell.note.len()).sum(default: 0)
  block(above: 8pt, breakable: it.rows.len() > 6 or letters > 700, table(
    columns: it.columns.map(column => if column.share > 0 { column.share * 1fr } else { auto }),
    align: it.columns.map(column => (left: left, right: right, center: center).at(column.align)),
    inset: (x: 4.5pt, y: if it.dense { 3.2pt } else { 4.3pt }),
    stroke: (_, row) => (bottom: if row == 0 { 0.8pt + ink } else { 0.3pt + rule }),
    fill: (column, _) => if it.dense and calc.odd(column) { pale },
    table.header(..it.columns.map(column => text(8.5pt, weight: 600, column.head))),
    ..cells.flatten(),
  ))
}

#let heading-of(it) = {
  heading(level: it.level + 1, it.text)
  if it.intro != "" { block(sticky: true, text(9.5pt, grey, it.intro)) }
}

// A longer label or value gets more room, so that neither wraps.
#let tiles-of(it) = context {
  let labels = it.tiles.map(tile => text(9pt, weight: 600, tile.label))
  let values = it.tiles.map(tile => {
    text(if tile.value.clusters().len() > 11 { 12pt } else { 18pt }, weight: "bold", tile.value)
  })
  grid(
    columns: labels.zip(values).map(pair => calc.max(72, ..pair.map(part => measure(part).width.pt())) * 1fr),
    column-gutter: 9pt,
    ..it.tiles.zip(labels, values).map(((tile, label, value)) => block(
      width: 100%, stroke: (top: 1pt + ink), inset: (top: 6pt),
      stack(spacing: 6pt, label, value, text(8.5pt, grey, tile.note)),
    )),
  )
}

// The first sentence is the verdict, and the others are its reasons.
#let verdict-of(it) = block(
  width: 100%, above: 14pt, below: 14pt, inset: (x: 12pt, y: 11pt), fill: pale, stroke: (left: 3pt + teal),
  {
    let (first, ..rest) = it.text.split(". ")
    block(below: 8pt, text(14pt, weight: 600, first + "." * int(rest != ())))
    if rest != () { text(11.5pt, wrapping(it.text, rest.join(". "))) }
  },
)

#let items-of(it) = {
  let bodies = it.items.map(item => wrapping(item.text, {
    (led(if it.is_numbered { "" } else { item.lead }, item.text), ..item.details).join(linebreak())
  }))
  (if it.is_numbered { enum } else { list })(spacing: 0.8em, ..bodies)
}

// A tree that is taller than a page shrinks to fit it.
#let tree-of(it) = for (place, svg) in it.svgs.enumerate() {
  let edge = if place == 0 { (inset: (top: 7pt), stroke: (top: 0.3pt + rule)) } else { (:) }
  block(width: 100%, breakable: false, spacing: 7pt, ..edge, layout(room => {
    let (drawn, most) = (image(bytes(svg), width: room.width), page.height - 65mm)
    if measure(drawn).height > most { image(bytes(svg), height: most) } else { drawn }
  }))
}

#let setters = (
  table: table-of,
  heading: heading-of,
  verdict: verdict-of,
  paragraph: it => {
    set text(9pt, grey) if it.small
    block(wrapping(it.lead + " " + it.text, led(it.lead, it.text)))
  },
  items: items-of,
  tiles: tiles-of,
  chart: it => block(above: 0pt, image(bytes(it.svg), width: 100%)),
  tree: tree-of,
)

// Shrinks what is a little too long for a page. What is much too long runs on.
#let on-one-page(body) = layout(room => {
  let body = block(width: room.width, body)
  let factor = room.height / measure(body).height
  if factor < 1 and factor > 0.75 {
    align(center, scale(factor * 99.9%, reflow: true, align(left, body)))
  } else { body }
})

#for part in data.parts {
  let letters = part.title.clusters()
  let brief = if letters.len() > 60 { letters.slice(0, 59).join() + "…" } else { part.title }
  let set-all(blocks) = for it in blocks { setters.at(it.kind)(it) }
  set text(lang: part.language)
  set page(footer: context text(8.5pt, grey, {
    brief + " · " + part.kicker + h(1fr) + counter(page).display("1 / 1", both: true)
  }))
  on-one-page({
    show heading.where(level: 1): set text(18pt) if letters.len() > 60
    caption(10.5pt, teal, part.kicker)
    wrapping(part.title, heading(part.title))
    for line in part.bylines { block(text(grey, wrapping(line, line))) }
    set-all(part.opening)
  })
  pagebreak(weak: true)
  set-all(part.rest)
}
