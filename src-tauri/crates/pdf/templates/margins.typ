// What is printed over each page once all are counted: its head, its foot and its page references.

#import "style.typ": *
#import "lists.typ": list-headings
#show: document-style
#set page(margin: 0pt)

#let (run, pages) = json("data.json")
#let fine = text.with(size: 7.5pt, fill: muted)
#let band(y, side, body) = place(side, dx: margin.x, dy: y, block(width: measure-width, body))

// A running head has one line. The title is whole where its section begins.
#let one-line(words, room) = context {
  let most = 90
  while most > 10 and measure(fine(abridged(words, most))).width > room { most -= 10 }
  fine(abridged(words, most))
}

#let run-head = band(14mm, top + left, align(right, one-line(t("report-run") + " " + run, 170pt)))
#let masking-note = band(283mm, top + left, fine(t("pdf-masked")))

#for sheet in pages {
  pagebreak(weak: true)
  if not sheet.cover {
    let starts-anew = sheet.first != none and sheet.first.first() * 1pt < margin.top + 16pt
    let title = if starts-anew { sheet.first.last() } else { sheet.title }
    band(14mm, top + left, one-line(title, 300pt))
    if sheet.list != none { band(margin.top - 297mm, bottom + left, list-headings(sheet.list)) }
  }
  run-head
  masking-note
  band(283mm, top + left, align(right, fine(sheet.folio)))
  for (x, y, number) in sheet.references {
    place(top + right, dx: x * 1pt - 210mm, dy: y * 1pt, digits(small(str(number))))
  }
}
