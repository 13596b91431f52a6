row-needs-one-row = `row` checks the only row, so `rowCount` beside it must be 1
