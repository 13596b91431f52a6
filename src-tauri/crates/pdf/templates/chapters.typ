// The contents, the heading of a chapter, and the chapters whose wording is fixed.

#import "style.typ": *

#let contents(chapters) = block(width: 100%, {
  anchor("contents", t("pdf-contents"))
  block(below: 10pt, display(15pt, t("pdf-contents")))
  for chapter in chapters {
    goto(chapter.anchor, block(inset: (y: 6pt), stroke: (bottom: hairline), grid(
      columns: (indent + 4pt, 1fr, 30pt),
      digits(small(str(chapter.number))), chapter.title, page-of(chapter.anchor),
    )))
  }
})

#let chapter((chapter, lead, notes)) = {
  if chapter.anchor == "details" { pagebreak(weak: true) }
  block(above: 34pt, width: 100%, sticky: true, {
    block(width: 100%, breakable: false, sticky: lead != none or notes != (), {
      anchor(chapter.anchor, chapter.title)
      display(15pt, box(width: indent + 4pt, text(fill: muted, str(chapter.number))) + chapter.title)
    })
    if lead != none { block(above: 13pt, lead) }
    if notes != () { block(above: if lead == none { 13pt } else { 7pt }, small(notes.map(prose).join(" "))) }
  })
}

#let meanings = block(above: 10pt, breakable: false, grid(
  columns: (140pt, 1fr), inset: (y: 7pt), stroke: (_, y) => if y > 0 { (top: hairline) },
  ..for (tone, name, meaning) in (
    ("passed", "status-passed", "pdf-passed-means"),
    ("finding", "status-finding", "pdf-finding-means"),
    ("setup", "status-setup-problem", "pdf-setup-means"),
    ("stopped", "status-stopped", "pdf-stopped-means"),
    ("neutral", "status-not-applicable", "pdf-not-applicable-means"),
    ("neutral", "status-skipped", "pdf-skipped-means"),
  ) { (status(tone, t(name)), t(meaning)) },
  mono("***  ****"), t("pdf-masked-means"),
))

#let pen-line = 0.5pt + muted

#let blank(label, height: 26pt, value: none) = block(width: 100%, stroke: (bottom: pen-line), grid(
  columns: (50pt, 1fr), inset: (top: height - 11.6pt, bottom: 5pt), small(t(label)), value,
))

#let signatory(title, name) = {
  block(bold(t(title)))
  blank("pdf-name", value: name)
  blank("pdf-role")
  blank("pdf-date")
  blank("pdf-signature", height: 44pt)
}

#let sign-off(data) = block(above: 14pt, breakable: not data.short, {
  block(t("pdf-sign-off-lead"))
  for (label, name) in data.parties {
    block(above: 9pt, grid(columns: (62pt, 1fr), text(fill: muted, label), bold(name)))
  }
  block(above: 10pt, width: 100%, inset: 10pt, fill: panel, {
    icon(data.tone) + h(5pt) + bold(data.verdict) + h(10pt) + small(t("report-run") + " " + data.run)
  })
  let choice(key) = {
    box(width: 9pt, height: 6.6pt, place(dy: -1.2pt, square(size: 9pt, stroke: rule))) + h(6pt) + t(key)
  }
  block(above: 18pt, ("pdf-accepted", "pdf-accepted-with-remarks", "pdf-rejected").map(choice).join(h(28pt)))
  block(above: 6pt, blank("pdf-remarks"))
  block(width: 100%, height: 24pt, stroke: (bottom: pen-line))
  block(above: 24pt, grid(
    columns: (1fr, 1fr), column-gutter: 28pt,
    signatory("pdf-prepared-by", data.author), signatory("pdf-reviewed-by", none),
  ))
})
