// One batch of the blocks that follow the cover. It goes on where the batch before it ended.

#import "style.typ": *
#import "chapters.typ": *
#import "lists.typ": *
#import "scenario.typ": *
#show: document-style

#let (kind, start, ..blocks) = json("data.json")
#let detailed = kind == "detailed"

#if start != none { block(width: 100%, height: start * 1pt - margin.top, breakable: false) }

#for data in blocks {
  let name = data.block
  if name == "step" { step(data.step, data.bands) }
  else if name == "outcome" { outcome-row(data, detailed) }
  else if name == "arrival" { arrival-row(data, detailed) }
  else if name == "requirement" { requirement-row(data, detailed) }
  else if name == "scenario" { scenario-page(data) }
  else if name == "failure" { failure(data, detailed) }
  else if name == "section" { steps-heading(data.title) }
  else if name == "chapter" { chapter(data) }
  else if name == "list" { list-start(data.name) }
  else if name == "list-end" { list-end }
  else if name == "contents" { contents(data.chapters) }
  else if name == "meanings" { meanings }
  else if name == "sign-off" { sign-off(data) }
}

#block(width: 100%, height: 0pt, mark("end"))
