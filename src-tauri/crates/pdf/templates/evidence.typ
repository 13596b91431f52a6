// What a step expected, sent and saw.

#import "style.typ": *

#let row-rules = (_, y) => (bottom: if y == 0 { 0.5pt + muted } else { hairline })

// The cells of a row, which stays on one page if it is short.
#let whole-row(short, first, ..others) = (grid.cell(breakable: not short, first), ..others.pos())

#let comparison(checks, tone) = {
  set par(leading: 4pt)
  let colours = tones.at(if is-failure(tone) { tone } else { "neutral" })
  let value(words, style) = {
    if words == none { small(t("report-no-value")) } else if words == "" { small(t("report-empty")) } else {
      style(words)
    }
  }
  let longest-name = calc.max(..checks.map(check => check.name.len()))
  let name-width = if longest-name <= 14 { 16 } else if longest-name <= 24 { 26 } else { 38 }
  let is-short = checks.len() < 3 and checks.all(check => check.short)
  block(above: 7pt, breakable: not is-short, grid(
    columns: (name-width * mono-step + 4pt, 1fr, 1fr, 48pt), inset: (x: 4pt, y: 4.5pt), stroke: row-rules,
    fill: (_, y) => if y > 0 and not checks.at(y - 1).matched { colours.tint },
    grid.header(..("report-check", "report-expected", "report-found").map(key => caption(t(key))), none),
    ..for check in checks {
      let stressed = if check.matched { (:) } else { (weight: "bold", fill: colours.ink) }
      whole-row(
        check.short,
        mono(check.name),
        value(check.expected, mono),
        value(check.found, mono.with(..stressed)),
        align(right, if check.matched { small(t("report-matches")) } else {
          text(size: 8pt, weight: 600, fill: colours.ink, t("report-differs"))
        }),
      )
    },
  ))
}

#let table-band(band) = block(above: 6pt, breakable: not band.short, mono(grid(
  columns: band.widths.map(width => width * mono-step),
  inset: (x: mono-step - 0.5pt, y: 3.5pt), stroke: row-rules,
  fill: (_, y) => if y > 0 and band.rows.at(y - 1).picked { panel },
  grid.header(repeat: band.repeats, ..band.columns.map(text.with(fill: muted))),
  ..for row in band.rows {
    whole-row(row.short, ..if row.picked { row.cells.map(text.with(weight: "bold")) } else { row.cells })
  },
)))

// Paragraphs, because a grid sets each cell twice and most of a detailed report is these.
#let pairs(pairs) = {
  let column = 26
  set par(hanging-indent: column * mono-step, spacing: 4pt)
  mono(for (name, value) in pairs {
    let gap = column - name.codepoints().len()
    par(text(fill: muted, name) + if gap > 1 { " " * gap } else { "\n" } + value)
  })
}

#let section(section, bands) = block(above: 11pt, width: 100%, breakable: not section.short or bands != (), {
  set par(leading: 4pt)
  let has-more = section.pairs != () or section.text != "" or bands != () or section.note != none
  block(below: 5pt, sticky: has-more and section.subject.len() < 500, {
    caption(section.title)
    if section.subject != "" { "   " + mono(section.subject) }
  })
  if section.pairs != () { pairs(section.pairs) }
  if section.text != "" {
    block(above: 6pt, width: 100%, inset: (x: 6pt, top: 5pt, bottom: 6pt), fill: panel, mono(section.text))
  }
  bands.map(table-band).join()
  if section.note != none { block(above: 6pt, small(section.note)) }
})
