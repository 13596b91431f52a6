shard-malformed = `--shard { $text }` must be like `2/5`: the second of five, counted from 1, and of at most { $most }
merge-not-a-shard = { $path } was not run with `--shard`
merge-other-split = { $path } and { $other } are not parts of one run: their profiles, scenarios or numbers of shards differ
merge-repeated = the shard { $shard } is given twice: { $other } and { $path }
merge-missing =
    { $count ->
        [one] the shard { $shards } is missing
       *[other] the shards { $shards } are missing
    }
merge-scenario-twice = { $scenario } is in two shards, so their workspaces were not the same
jobs-at-a-time =
    { $count ->
        [one] One scenario at a time
       *[other] { $count } scenarios at a time
    }
