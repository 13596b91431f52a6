shard-malformed = `--shard { $text }` debe ser como `2/5`: la segunda de cinco partes, contando desde 1, y de { $most } como mucho
merge-not-a-shard = { $path } no se ejecutó con `--shard`
merge-other-split = { $path } y { $other } no son partes de una misma ejecución: difieren en perfil, escenarios o número de partes
merge-repeated = la parte { $shard } aparece dos veces: { $other } y { $path }
merge-missing =
    { $count ->
        [one] falta la parte { $shards }
       *[other] faltan las partes { $shards }
    }
merge-scenario-twice = { $scenario } está en dos partes, así que sus espacios de trabajo no eran iguales
jobs-at-a-time =
    { $count ->
        [one] Un escenario a la vez
       *[other] { $count } escenarios a la vez
    }
