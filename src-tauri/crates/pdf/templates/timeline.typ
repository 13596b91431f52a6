// A wait, drawn: a tick for each attempt, a dot where something new was seen, and the outcome at its end.

#import "style.typ": *
#import "evidence.typ": row-rules, whole-row

#let drawing(wait, tone) = {
  let (left-end, level) = (4pt, 16pt)
  let length = measure-width - indent - left-end - 22pt
  let x(share) = left-end + length * share
  let fine = text.with(size: 7pt, fill: muted)
  let segment(from, to) = (curve.move(from), curve.line(to))
  block(above: 6pt, width: 100%, height: 31pt, breakable: false, {
    place(curve(stroke: 0.6pt + muted, ..segment((x(0), level), (x(1), level)), ..for at in wait.ticks {
      segment((x(at), level - 3pt), (x(at), level + 3pt))
    }))
    let free-from = -1cm
    for mark in wait.marks {
      place(dx: x(mark.at) - 2.8pt, dy: level - 2.8pt, circle(radius: 2.8pt, fill: ink, stroke: 0.6pt + white))
      // The table below lists those whose numbers would overlap.
      if x(mark.at) >= free-from {
        place(dx: x(mark.at) - 15pt, dy: 3pt, box(width: 30pt, align(center, fine(fill: ink, str(mark.attempt)))))
        free-from = x(mark.at) + 5pt * (str(mark.attempt).len() + 1)
      }
    }
    place(dx: x(1) + 9pt, dy: level + 4pt, par(icon(tone, size: 11pt)))
    place(bottom, dx: x(0) - 2pt, fine("0"))
    if tone != "passed" { place(bottom + center, fine(t("pdf-timeline-key"))) }
    place(bottom + right, dx: -20pt, fine(wait.total))
  })
}

#let timeline(wait, tone) = block(above: 12pt, width: 100%, breakable: not wait.short, {
  block(sticky: true, caption(t("report-wait")) + "   " + text(size: 8pt, wait.summary))
  drawing(wait, tone)
  if wait.marks != () {
    set par(leading: 4.5pt)
    block(above: 7pt, text(size: 8pt, grid(
      columns: (44pt, 48pt, 1fr), inset: (x: 4pt, y: 4.5pt), stroke: row-rules,
      grid.header(..("report-attempt", "report-after", "report-seen").map(key => caption(t(key)))),
      ..for mark in wait.marks { whole-row(mark.short, str(mark.attempt), mark.time, prose(mark.seen)) },
    )))
  }
})
