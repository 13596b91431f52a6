// The long lists. Each row is a block of its own, so that a batch can end after any of them.

#import "style.typ": *

#let gutter = 9pt
#let number-column = indent - gutter + 4pt
#let lists = (
  requirements: (
    columns: (160pt, 1fr, 86pt),
    align: left,
    headings: ("pdf-requirement", "report-scenarios", "pdf-outcome"),
  ),
  scenarios: (
    columns: (number-column, 1fr, 82pt, 42pt, 26pt),
    align: (left, left, left, right, right),
    headings: ("pdf-number", "pdf-scenario", "pdf-outcome", "report-duration", "pdf-page"),
  ),
  arrivals: (
    columns: (number-column, 1fr, 36pt, 40pt, 72pt),
    align: (left, left, right, right, left),
    headings: ("pdf-number", "pdf-change", "pdf-attempts", "pdf-arrived", none),
  ),
)
#lists.insert("scenarios-alone", (..lists.scenarios, headings: lists.scenarios.headings.slice(0, -1)))

#let cells(name, ..cells) = {
  let list = lists.at(name)
  grid(columns: list.columns, align: list.align, column-gutter: gutter, ..cells)
}

#let list-headings(name) = block(
  width: 100%, inset: (bottom: 5pt), stroke: (bottom: rule),
  cells(name, ..lists.at(name).headings.map(key => if key != none { caption(t(key)) })),
)

#let list-start(name) = block(above: 14pt, sticky: true, breakable: false, {
  mark((list: name))
  list-headings(name)
})

#let list-end = block(width: 100%, height: 0pt, mark((list: none)))

#let row(name, short, ..content) = block(
  width: 100%, breakable: not short, inset: (y: 6.5pt), stroke: (bottom: hairline), cells(name, ..content),
)

// Where a scenario is told most fully. A link that leads nowhere is dropped.
#let told-at(number, detailed) = (if detailed { "scenario-" } else { "failure-" }) + str(number)

#let outcome-row(scenario, detailed) = {
  let target = told-at(scenario.number, detailed)
  goto(target, row(
    "scenarios", scenario.short,
    digits(small(str(scenario.number))),
    {
      text(weight: if is-failure(scenario.tone) { 600 } else { 400 }, scenario.name)
      if scenario.id != scenario.name { "\n" + mono(size: 7pt, fill: muted, scenario.id) }
    },
    status(scenario.tone, scenario.status),
    small(scenario.time),
    page-of(target),
    ..if scenario.failure != none {
      (none, grid.cell(colspan: 4, inset: (top: 8pt), par(leading: 5pt, text(size: 8pt, prose(scenario.failure)))))
    },
  ))
}

#let requirement-row(requirement, detailed) = row(
  "requirements", requirement.short,
  {
    bold(requirement.id)
    if requirement.title != none { "\n" + requirement.title }
    if requirement.note != none { "\n" + small(capitalised(requirement.note)) }
  },
  if requirement.gap { text(size: 8pt, weight: 600, t("pdf-gap")) } else {
    set par(leading: 4.5pt, spacing: 7pt)
    for scenario in requirement.scenarios {
      let words = text(size: 8pt, {
        if scenario.number != none { text(fill: muted, str(scenario.number) + ". ") }
        scenario.name
        if scenario.tone != "passed" { text(fill: tones.at(scenario.tone).ink, " (" + scenario.status + ")") }
      })
      par(hanging-indent: 12pt, {
        icon(scenario.tone, size: 8pt) + h(4pt)
        if scenario.number == none { words } else { goto(told-at(scenario.number, detailed), words) }
      })
    }
  },
  status(if requirement.gap { "gap" } else { requirement.tone }, requirement.status),
)

#let arrival-row(arrival, detailed) = goto(told-at(arrival.number, detailed), row(
  "arrivals", arrival.short,
  digits(small(str(arrival.number))),
  {
    set par(leading: 4.5pt)
    let what = if arrival.description == none { arrival.kind } else { arrival.description }
    text(size: 8pt, arrival.scenario + "\n") + small(t("pdf-step") + " " + str(arrival.step) + ": " + what)
  },
  digits(small(str(arrival.attempts))),
  text(size: 8pt, arrival.time),
  rect(width: 1pt + (100% - 1pt) * arrival.share, height: 6.6pt, fill: tones.stopped.fill),
))
