// Sets the manuscripts of views/manuscript.py, with open lines and a wide margin to write in.
#import "/output/templates/common.typ": *
#import "/output/templates/prose.typ": *

#let words-of(paragraphs) = for (pieces, ..) in paragraphs { styled(pieces.map(p => p.first()).join()) }
#let indent = 7mm
#let margin = (left: 25mm, right: 50mm, top: 24mm, bottom: 24mm)

#set document(title: words-of(data.all.first().title), date: none)
#set page(paper: "us-" * int(data.paper == "letter") + data.paper, margin: margin)
#set text(font: typeface, size: 11.5pt, fill: ink, ligatures: false)
#set par(leading: 0.85em, spacing: 1.25em)
#show heading.where(level: 1): set block(above: 8pt, below: 14pt)
#show heading.where(level: 2): set text(18pt, teal)
#show heading.where(level: 2): set block(above: 32pt, below: 4pt)
#show heading.where(level: 3): set text(13pt)
#show heading.where(level: 3): set block(spacing: 0pt)

#let passage(it, column) = {
  let width = column - it.depth * indent
  let is-bare = it.texts + it.remarks == ()
  let head = grid(
    columns: (1fr, auto), column-gutter: 1em, align: bottom,
    if it.depth == 0 { heading(level: 3, it.name) } else { caption(10.5pt, teal, it.name) },
    text(8.5pt, grey, it.tally),
  )
  let rule = if it.depth == 0 { (stroke: (bottom: 0.4pt + rule), inset: (bottom: 5pt)) } else { (:) }
  let gap = (26pt, 16pt, 11pt).at(it.depth)
  block(above: gap, below: 0pt, inset: (left: it.depth * indent), sticky: not is-bare, width: 100%, {
    block(..rule, below: 8pt, head)
    for (place, title) in it.titles.enumerate() {
      set text(weight: "bold") if place == 0
      block(spacing: 8pt, width: 100%, prose(title, width, 11.5pt))
    }
  })
  if not is-bare {
    block(above: if it.depth == 0 { 12pt } else { 8pt }, inset: (left: it.depth * indent), width: 100%, {
      for text in it.texts { prose(text, width, 11.5pt, each: par) }
      for remark in it.remarks { block(spacing: 9pt, breaking(width, text(9.5pt, grey, style: "italic", remark))) }
    })
  }
}

#for one in data.all {
  set text(lang: one.our_language)
  set page(footer: context text(8.5pt, grey, {
    box(width: 1fr, height: 1em, clip: true, inset: (top: 0.2em), words-of(one.title) + " · " + one.kicker)
    counter(page).display("1 / 1", both: true)
  }))
  context {
    let column = page.width - margin.left - margin.right
    caption(11pt, teal, one.kicker)
    heading(text(26pt, for (pieces, ..) in one.title { inline(pieces, column, column / 26pt) }))
    if one.byline != "" { block(text(grey, one.byline)) }
    block(above: 20pt, text(10pt, table(
      columns: (35mm, 20mm, 20mm, 24mm),
      align: (left, right, right, right),
      inset: (x: 3pt, y: 4.5pt),
      stroke: (_, row) => (bottom: if row in (0, one.rows.len() - 1) { 0.7pt + ink } else { 0.3pt + rule }),
      table.header(..one.heads.map(strong)),
      ..one.rows.flatten(),
    )))
    for (name, passages) in one.chapters {
      heading(level: 2, name)
      for it in passages { passage(it, column) }
    }
  }
  pagebreak(weak: true)
}
