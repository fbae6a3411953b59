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

#let table-of(it) = {
  set text(9.5pt)
  set par(leading: 0.42em)
  let cells = it.rows.map(row => row.zip(it.columns).map(((cell, column)) => {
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
  block(above: 8pt, breakable: it.rows.len() > 14 or letters > 1500, table(
    columns: it.columns.map(column => if column.share > 0 { column.share * 1fr } else { auto }),
    align: it.columns.map(column => (left: left, right: right, center: center).at(column.align)),
    inset: (x: 4.5pt, y: 4.3pt),
    stroke: (_, row) => (bottom: if row == 0 { 0.8pt + ink } else { 0.3pt + rule }),
    table.header(..it.columns.map(column => text(8.5pt, weight: 600, column.head))),
    ..cells.flatten(),
  ))
}

#let heading-of(it) = {
  heading(level: it.level + 1, it.text)
  if it.intro != "" { block(sticky: true, text(9.5pt, grey, it.intro)) }
}

#let tile(it) = block(width: 100%, stroke: (top: 1pt + ink), inset: (top: 6pt), stack(
  spacing: 6pt,
  text(9pt, weight: 600, it.label),
  text(if it.value.clusters().len() > 11 { 12pt } else { 20pt }, weight: "bold", it.value),
  text(8.5pt, grey, it.note),
))

// A graph stands in the text where it fits, and else gets a turned page if that makes it larger.
#let graph-of(it) = context {
  let natural = measure(image(bytes(it.svg)))
  let scale-in(width, height) = calc.min(width / natural.width, height / natural.height, 0.9)
  let upright = scale-in(page.width - 34mm, page.height - 60mm)
  let turned = scale-in(page.height - 20mm, page.width - 55mm)
  let shown(scale) = block(breakable: false, width: 100%, above: 24pt, {
    heading-of(it.heading)
    align(center, image(bytes(it.svg), width: natural.width * scale))
  })
  if upright >= calc.min(turned, 0.7) { shown(upright) } else {
    page(flipped: true, margin: (x: 10mm, top: 12mm), shown(turned))
  }
}

#let setters = (
  table: table-of,
  heading: heading-of,
  verdict: it => block(
    width: 100%, above: 16pt, below: 18pt, inset: (x: 12pt, y: 11pt),
    fill: pale, stroke: (left: 3pt + teal), text(13.5pt, it.text),
  ),
  paragraph: it => {
    set text(9pt, grey) if it.small
    block(wrapping(it.lead + " " + it.text, led(it.lead, it.text)))
  },
  items: it => list(..it.items.map(item => (led(item.lead, item.text), ..item.details).join(linebreak()))),
  tiles: it => grid(columns: (1fr,) * it.tiles.len(), column-gutter: 10pt, ..it.tiles.map(tile)),
  chart: it => block(above: 0pt, image(bytes(it.svg), width: 100%)),
  graph: graph-of,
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
