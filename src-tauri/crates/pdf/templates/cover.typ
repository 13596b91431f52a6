// The first page: did it pass, on what, when and by whom.

#import "style.typ": *
#show: document-style
#set page(margin: (..margin, top: 22mm))

#let (cover, logo) = json("data.json")

// Each share carries its outcome's icon, so that the chart needs no colour.
#let ring(shares, size: 150pt) = {
  let total = shares.map(share => share.count).sum(default: 0)
  let (middle, radius) = (size / 2, size / 2 - 27pt)
  let at(angle, radius) = (middle + radius * calc.sin(angle), middle - radius * calc.cos(angle))
  let arc(from, to, radius) = range(91).map(step => at(from + (to - from) * step / 90, radius))
  // One failure among thousands must still be seen.
  let least = if shares.len() > 1 { 3deg } else { 0deg }
  let gap = least / 5
  let disc(radius, fill) = place(center + horizon, circle(radius: radius, fill: fill))
  let whole(fill) = disc(radius + 9pt, fill) + disc(radius - 9pt, white)
  let (to, icon-angle) = (360deg, 375deg)
  box(width: size, height: size, {
    if total == 0 { whole(tones.neutral.fill) }
    for share in shares.rev() {
      let from = to - least - (360deg - least * shares.len()) * (share.count / total)
      let fill = tones.at(share.tone).fill
      if shares.len() == 1 { whole(fill) } else {
        let edges = arc(from + gap, to - gap, radius + 9pt) + arc(to - gap, from + gap, radius - 9pt)
        place(polygon(fill: fill, ..edges))
        icon-angle = calc.min((from + to) / 2, icon-angle - 12deg)
        let (x, y) = at(icon-angle, radius + 19pt)
        place(dx: x - 5pt, dy: y + 3.6pt, par(icon(share.tone, size: 10pt)))
      }
      to = from
    }
    place(center + horizon, box(width: 64pt, stack(
      spacing: 7pt, display(20pt, str(cover.passed)), par(leading: 3pt, small(cover.passed_of)),
    )))
  })
}

#let parts-of-failed = (t("report-findings"), t("report-setup-problems"))

#let totals = grid(
  columns: (16pt, 1fr, auto), inset: (y: 6pt),
  stroke: (_, y) => if y > 0 and cover.tiles.at(y).at(1) not in parts-of-failed { (top: hairline) },
  ..for (_, label, figure) in cover.tiles {
    let share = cover.outcomes.find(share => share.label == label)
    let is-nil = figure == "0"
    let mark = if share != none { pad(top: 6.6pt, par(icon(share.tone))) }
    let name = text(fill: if is-nil { muted } else { ink }, label)
    let is-part = label in parts-of-failed
    (
      ..if is-part { (none, grid(columns: (16pt, 1fr), mark, name)) } else { (mark, name) },
      pad(right: if is-part { 18pt } else { 0pt }, align(
        right, if is-nil or is-part { text(fill: muted, figure) } else { bold(figure) },
      )),
    )
  },
)

#let facts(title, pairs, style: text) = block(above: 20pt, {
  block(sticky: true, width: 100%, inset: (bottom: 6pt), stroke: (bottom: rule), bold(title))
  block(above: 4pt, grid(
    columns: (130pt, 1fr), column-gutter: 10pt, inset: (y: 3.8pt),
    ..for (label, value) in pairs { (text(fill: muted, label), style(value)) },
  ))
})

#block(width: 100%, {
  anchor("cover", t("report-title"))
  grid(
    columns: (1fr, if logo { 150pt } else { 0pt }), column-gutter: 12pt,
    {
      block(display(28pt, t("report-title")))
      block(above: 13pt, text(size: 12pt, top-edge: "cap-height", fill: muted, cover.subtitle))
    },
    if logo {
      let picture = image.with(read("/logo", encoding: none))
      context {
        let size = measure(picture())
        let zoom = calc.min(150pt / size.width, 52pt / size.height)
        align(right, picture(width: size.width * zoom, height: size.height * zoom))
      }
    },
  )
})

#if cover.details != () {
  block(above: 20pt, grid(
    columns: (62pt, 1fr), inset: (y: 4.5pt),
    ..for (label, value) in cover.details { (text(fill: muted, label), text(size: 10.5pt, weight: 600, value)) },
  ))
}

#let tone = tones.at(cover.tone)
#block(
  above: 22pt, width: 100%, inset: (x: 16pt, y: 17pt), fill: tone.tint, stroke: (left: 3pt + tone.ink),
  grid(
    columns: (32pt, 1fr),
    place(dy: 13.5pt, par(icon(cover.tone, size: 21pt))),
    {
      block(display(17pt, cover.verdict))
      for warning in cover.warnings { block(above: 10pt, warning) }
      if cover.requirements != none { block(above: 10pt, cover.requirements) }
    },
  ),
)

#block(above: 12pt, breakable: false, grid(
  columns: (190pt, 1fr), align: horizon, pad(left: 6pt, ring(cover.outcomes)), totals,
))

#facts(t("report-run"), ((t("pdf-run-id"), cover.id), ..cover.facts))
#if cover.endpoints != () { facts(t("report-systems"), cover.endpoints, style: mono.with(size: 8pt)) }
