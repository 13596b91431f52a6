// A scenario and its steps, whether among the failures or on a page of its own.

#import "style.typ": *
#import "evidence.typ": comparison, section
#import "timeline.typ": timeline

#let problem(problem) = notice(problem.tone, {
  block(prose(problem.message))
  block(above: 7pt, mono(fill: muted, problem.place))
  let (before, marked, after) = problem.excerpt
  let marked = underline(offset: 2pt, mono(weight: "bold", marked))
  block(above: 7pt, mono(text(fill: muted, str(problem.line) + "  ") + before + marked + after))
})

#let introduction(scenario) = {
  let facts = (
    if scenario.id != scenario.name { mono(size: 7pt, scenario.id) },
    scenario.time,
    if scenario.requirements != () { t("pdf-covers") + " " + scenario.requirements.join(", ") },
    scenario.warnings,
  )
  block(above: 8pt, small(facts.filter(fact => fact != none).join("  ·  ")))
  if scenario.description not in (none, "") { block(above: 9pt, scenario.description) }
}

#let notices(scenario) = {
  if scenario.detail != none { notice(scenario.tone, prose(scenario.detail)) }
  if scenario.leaves_data { notice("setup", t("report-leaves-data")) }
  scenario.problems.map(problem).join()
}

#let title(scenario, prefix, size) = {
  anchor(prefix + str(scenario.number), str(scenario.number) + ". " + scenario.name, level: 2)
  grid(
    columns: (auto, 1fr, auto),
    box(inset: (right: 6pt), display(size, text(fill: muted, str(scenario.number) + "."))),
    display(size, scenario.name),
    pad(left: 12pt, top: 0.727 * size - 6.6pt, status(scenario.tone, scenario.status)),
  )
}

#let failure(scenario, detailed) = {
  block(above: 22pt, width: 100%, sticky: true, stroke: (top: rule), inset: (top: 9pt), {
    let title = block(width: 100%, title(scenario, "failure-", 10.5pt))
    if detailed { goto("scenario-" + str(scenario.number), title) } else { title }
    introduction(scenario)
  })
  notices(scenario)
}

#let scenario-page(scenario) = {
  // The first follows the chapter's heading, which began a page.
  if scenario.number > 1 { pagebreak(weak: true) }
  block(above: 22pt, width: 100%, stroke: (top: rule), inset: (top: 10pt), {
    block(width: 100%, title(scenario, "scenario-", 13pt))
    introduction(scenario)
  })
  notices(scenario)
}

#let steps-heading(title) = block(above: 20pt, sticky: true, text(size: 10.5pt, weight: 600, title))

#let step(step, bands) = {
  // Only the heading is set in by its depth, since evidence needs the whole width.
  let lead = calc.min(step.depth, 6) * indent
  block(above: 13pt, width: 100%, sticky: true, inset: (left: lead), block(width: 100%, stroke: (top: hairline), inset: (top: 8pt), grid(
    columns: (if step.depth == 0 { indent } else { auto }, 1fr, auto, auto),
    pad(right: if step.depth == 0 { 0pt } else { 8pt }, bold(fill: muted, step.number)),
    if step.description in (none, "") { mono(weight: "bold", size: 8pt, step.kind) } else {
      bold(step.description) + "  " + mono(fill: muted, step.kind)
    },
    pad(x: 10pt, small(step.time)),
    status(step.tone, step.status),
  )))
  let is-short = step.short and bands.flatten() == ()
  block(above: 8pt, width: 100%, breakable: not is-short, inset: (left: indent), {
    let message = prose(step.message)
    pad(left: calc.max(lead - indent, 0pt), {
      if message != none {
        if step.open and not step.holds_steps { notice(step.tone, message) } else { block(text(size: 8.5pt, message)) }
      }
      for line in step.instructions { block(above: 7pt, text(size: 8.5pt, "•  " + line)) }
      if step.recorded != none { block(above: 7pt, small(step.recorded)) }
    })
    if step.checks != () { comparison(step.checks, step.tone) }
    for check in step.checks.filter(check => check.note != none) {
      block(above: 7pt, mono(check.name) + text(size: 8.5pt, ": " + check.note))
    }
    if step.timeline != none { timeline(step.timeline, step.tone) }
    for (data, bands) in step.sections.zip(bands) { section(data, bands) }
  })
}
