// The page, the type and the small parts that every template uses.
// Texts of the run arrive as strings and are never evaluated, so none of them can be markup.

#let t(key) = read("/words/" + key)

#let ink = rgb("#1b1f27")
#let muted = rgb("#596170")
#let panel = rgb("#f4f5f8")
#let hairline = 0.5pt + rgb("#d0d4dc")
#let rule = 0.7pt + ink
#let tones = (
  passed: (ink: rgb("#17794a"), tint: rgb("#e8f6ee"), fill: rgb("#8fd0ad")),
  finding: (ink: rgb("#985a00"), tint: rgb("#fff4dc"), fill: rgb("#d98a0b")),
  setup: (ink: rgb("#b82525"), tint: rgb("#fdecec"), fill: rgb("#a31f1f")),
  stopped: (ink: muted, tint: panel, fill: rgb("#757d8b")),
  gap: (ink: ink),
  neutral: (ink: muted, tint: panel, fill: rgb("#dcdfe5")),
)

#let margin = (x: 20mm, top: 29mm, bottom: 23mm)
#let measure-width = 210mm - 2 * margin.x
#let mono-size = 7.5pt
// The width of one character of DejaVu Sans Mono.
#let mono-step = 0.6021 * mono-size
#let indent = 24pt

#let document-style(body) = {
  set page(paper: "a4", margin: margin)
  // The language stays English: in Spanish, a hyphen at the end of a line would be repeated on the next.
  // Every size up to the body's has the same top edge, so that neighbouring cells share a baseline.
  set text(
    font: ("Inter", "DejaVu Sans"), size: 9pt, fill: ink, top-edge: 6.6pt, lang: "en",
    hyphenate: false, ligatures: false, features: (calt: 0), overhang: false, cjk-latin-spacing: none,
    variations: (opsz: 14),
  )
  set par(leading: 6pt, spacing: 6pt, linebreaks: "simple")
  set block(above: 0pt, below: 0pt)
  // Headings are there for the bookmarks only.
  show heading: none
  body
}

// Kerning stays on: without it, rustybuzz leaves right-to-left text reversed in a font with a `kern` table.
#let mono = text.with(font: ("DejaVu Sans Mono", "DejaVu Sans", "Inter"), size: mono-size)
#let bold = text.with(weight: 600)
#let small = text.with(size: 8pt, fill: muted)
#let caption = text.with(size: 7.5pt, weight: 600, fill: muted)
#let digits = text.with(number-width: "tabular")
#let display(size, body) = {
  set par(leading: 0.52 * size)
  text(size: size, weight: 600, top-edge: "cap-height", body)
}

#let other-script = regex("[^\\x00-\\x{52f}\\x{200b}]")
// Messages are mostly names and values, which kerning would slow and not improve. Other scripts keep it, as in `mono`.
#let prose(parts) = for part in parts {
  if part.code { mono(size: 0.88em, part.text) } else { text(kerning: other-script in part.text, part.text) }
}

#let capitalised(words) = if words != "" { upper(words.first()) + words.slice(words.first().len()) }

// Each outcome has a shape of its own, and the failures are solid, so that grey print loses nothing.
#let icon(tone, size: 9pt) = {
  let colour = tones.at(tone).ink
  let unit = size / 22
  let at(x, y) = ((x - 1) * unit, (y - 1) * unit)
  let pen(paint) = (paint: paint, thickness: 2.3 * unit, cap: "round", join: "round")
  let strokes(paint, ..lines) = place(curve(stroke: pen(paint), ..for (first, ..rest) in lines.pos() {
    (curve.move(at(..first)), ..rest.map(point => curve.line(at(..point))))
  }))
  let solid(..corners) = place(polygon(fill: colour, stroke: pen(colour), ..corners.pos().map(p => at(..p))))
  let ring = place(dx: unit, dy: unit, circle(radius: 10 * unit, stroke: 2 * unit + colour))
  // It takes no height, so that it never moves a line.
  box(width: size, height: 0pt, place(top + left, dy: -0.86 * size, box(width: size, height: size, {
    set align(top + left)
    if tone == "finding" {
      solid((12, 3), (22, 20.5), (2, 20.5))
      strokes(white, ((12, 9), (12, 13.5)), ((12, 17.4), (12, 17.5)))
    } else if tone == "setup" {
      solid((8, 2), (16, 2), (22, 8), (22, 16), (16, 22), (8, 22), (2, 16), (2, 8))
      strokes(white, ((8.5, 8.5), (15.5, 15.5)), ((15.5, 8.5), (8.5, 15.5)))
    } else if tone == "gap" {
      let dashes = (paint: colour, thickness: 2 * unit, dash: (4.85 * unit, 3 * unit))
      place(dx: unit, dy: unit, circle(radius: 10 * unit, stroke: dashes))
    } else {
      ring
      if tone == "passed" { strokes(colour, ((7.6, 12.3), (10.7, 15.3), (16.4, 9.2))) }
      if tone == "stopped" { solid((9.5, 9.5), (14.5, 9.5), (14.5, 14.5), (9.5, 14.5)) }
      if tone == "neutral" { strokes(colour, ((8, 12), (16, 12))) }
    }
  })))
}

#let is-failure(tone) = tone in ("finding", "setup")

#let status(tone, words) = par(hanging-indent: 13pt, {
  icon(tone)
  h(4pt)
  let weight = if is-failure(tone) or tone == "gap" { 600 } else { 400 }
  text(size: 8pt, fill: tones.at(tone).ink, weight: weight, capitalised(words))
})

#let notice(tone, body, above: 8pt) = block(
  width: 100%, above: above, inset: (x: 8pt, y: 7pt), fill: tones.at(tone).tint,
  stroke: (left: 1.5pt + tones.at(tone).ink), body,
)

// A text on one line, cut short. Only for what is also printed whole.
#let abridged(words, most) = {
  let letters = words.replace("\u{200b}", "").replace("\n", " ").clusters()
  if letters.len() > most { letters.slice(0, most - 1).join() + "…" } else { letters.join(default: "") }
}

// Tells `pages.rs` about a place on the page.
#let mark(what, side: left) = place(top + side, metadata(what))

#let anchor(name, title, level: 1) = {
  mark((anchor: (name: name, title: abridged(title, 200))))
  place(top + left, heading(level: level, abridged(title, 200)))
}

#let goto(name, body) = link("anchor:" + name, body)

// The number is printed by `margins.typ`, once the pages are counted.
#let page-of(name) = block(width: 100%, height: 6.6pt, mark((page-of: name), side: right))
