// What a step expected, sent and saw.

#import "style.typ": *

// Room for the longest unbroken word of `text.rs`.
#let name-column = 26 * mono-step

#let row-rules = (_, y) => (bottom: if y == 0 { 0.5pt + muted } else { hairline })

#let comparison(checks, tone) = {
  let colours = tones.at(if is-failure(tone) { tone } else { "neutral" })
  let value(words, style) = {
    if words == none { small(t("report-no-value")) } else if words == "" { small(t("report-empty")) } else {
      style(words)
    }
  }
  block(above: 7pt, grid(
    columns: (name-column + 4pt, 1fr, 1fr, 50pt), inset: (x: 4pt, y: 4.5pt), stroke: row-rules,
    fill: (_, y) => if y > 0 and not checks.at(y - 1).matched { colours.tint },
    grid.header(..("report-check", "report-expected", "report-found").map(key => caption(t(key))), none),
    ..for check in checks {
      let stressed = if check.matched { (:) } else { (weight: "bold", fill: colours.ink) }
      (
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

#let table-band(band) = block(above: 6pt, mono(grid(
  columns: band.widths.map(width => width * mono-step),
  inset: (x: mono-step - 0.5pt, y: 3.5pt), stroke: row-rules,
  fill: (_, y) => if y > 0 and band.rows.at(y - 1).last() { panel },
  grid.header(repeat: band.repeats, ..band.columns.map(text.with(fill: muted))),
  ..for (cells, picked) in band.rows { if picked { cells.map(text.with(weight: "bold")) } else { cells } },
)))

#let section(section, bands) = {
  set par(leading: 4pt)
  let has-more = section.pairs != () or section.text != "" or bands != () or section.note != none
  block(above: 10pt, sticky: has-more and section.subject.len() < 500, {
    caption(section.title)
    if section.subject != "" { "   " + mono(section.subject) }
  })
  if section.pairs != () {
    block(above: 5pt, mono(grid(
      columns: (name-column, 1fr), row-gutter: 4pt,
      ..for (name, value) in section.pairs { (text(fill: muted, name), value) },
    )))
  }
  if section.text != "" {
    block(above: 6pt, width: 100%, inset: (x: 6pt, top: 5pt, bottom: 6pt), fill: panel, mono(section.text))
  }
  bands.map(table-band).join()
  if section.note != none { block(above: 6pt, small(section.note)) }
}
