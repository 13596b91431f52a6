name: HR sends a row

# `null` makes an input required.
inputs:
  row: null

steps:
  - file.write:
      folder: hr
      file: "hr-${row.userId}.csv"
      rows: ["${row}"]
      as: feed

cleanup:
  - file.delete: { folder: hr, file: "${feed.name}" }
