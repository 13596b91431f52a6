## The head

html-logo = Logo
html-dark = Dark colours
html-of = of { $count }
html-passed = passed
html-parts = Parts of the report
html-arrivals = Arrival times

## Finding a scenario

html-search = Search
html-search-hint = Search names, messages and values
html-any-requirement = Any requirement
html-all = All
html-loading = Loading…
html-range = Showing { $first }–{ $last } of { $count }
html-previous = Previous page
html-next = Next page
html-hit = search result
html-nothing = No scenario matches
html-nothing-help = Try fewer words, or another outcome or requirement.
html-clear = Show all scenarios
html-timeline-key = Each tick is an attempt; ◆ marks a change
html-link = Link to this scenario

## Large runs

html-packed = Only the first { $count } scenarios show their steps here. For the others, open this file in a web browser, or use the detailed PDF.
html-slowest = The { $count } slowest are listed here; the others are on their steps.
