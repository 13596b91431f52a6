## Making the file

pdf-cancelled = the PDF was cancelled
pdf-failed = the PDF could not be made: { $cause }
pdf-crashed = the PDF could not be made, because of a fault in idmtest; the HTML report shows the same results
pdf-no-logo = the PDF has no logo, because the picture is damaged, is too complex or refers to another file; save it again as a PNG
pdf-no-font = no font on this computer has { $count ->
        [one] the character { $characters }, so the PDF shows its code instead; install a font that has it
       *[other] the { $count } characters { $characters }, so the PDF shows their codes instead; install a font that has them
    }, and export again

## The first page and the margins

pdf-summary = Summary of results
pdf-detailed = Results with full evidence
pdf-passed-of = { $passed ->
       *[other] of { $count } passed
    }
pdf-run-id = Identifier
pdf-page-of = Page { $page } of { $pages }
pdf-masked = Written by idmtest. Passwords and other secrets are masked.

## Chapters

pdf-contents = Contents
pdf-requirements = Requirements
pdf-failures = Failures
pdf-arrivals = How long changes took to arrive
pdf-meanings = How to read this report
pdf-sign-off = Sign-off
pdf-details = Every scenario in detail

## Lists

pdf-number = No.
pdf-requirement = Requirement
pdf-scenario = Scenario
pdf-outcome = Outcome
pdf-page = Page
pdf-step = Step
pdf-covers = Covers
pdf-gap = No scenario of this run covers it.
pdf-no-scenarios = No scenario was carried out.
pdf-change = Scenario and step
pdf-attempts = Attempts
pdf-arrived = Within
pdf-arrivals-lead = { $count ->
        [one] One change was waited for and arrived, within { $slowest }.
       *[other] { $count } changes were waited for and arrived: half of them within { $median }, and all within { $slowest }.
    }
pdf-arrivals-note = Each time runs from the start of the wait to the attempt that saw the change, so the change may have come a little sooner.
pdf-arrivals-slowest = The { $count } slowest are listed here; the detailed report lists them all.
pdf-timeline-key = |  an attempt      ●  something new was seen

## Meanings

pdf-passed-means = Every step was carried out, and the systems answered as the scenario expects.
pdf-finding-means = The systems answered, but not as the scenario expects. Either their behaviour or the expectation needs correcting.
pdf-setup-means = The test could not be carried out: a system was out of reach, for example, or the scenario has an error. It says nothing about how the systems behave, and must be run again.
pdf-stopped-means = The run was stopped during the scenario, which therefore proves nothing.
pdf-masked-means = A password or another secret, which was masked before this report was written.

## Sign-off

pdf-sign-off-lead = The undersigned have reviewed the results recorded in this report.
pdf-accepted = Accepted
pdf-accepted-with-remarks = Accepted with remarks
pdf-rejected = Not accepted
pdf-remarks = Remarks
pdf-prepared-by = Prepared by
pdf-reviewed-by = For the client
pdf-name = Name
pdf-role = Role
pdf-date = Date
pdf-signature = Signature
