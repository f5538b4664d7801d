# A variant's aims and measures: their problems, and how results show them.
aims:
  metric_name:
    message: "{name!q} is already the name of a metric"
    help: give the measure another id, such as `my_{name}`
  too_many: {message: "a variant has at most {most} measures", help: remove some}
  unknown:
    message: "{name!q} is no metric, measure, play rate or take rate"
    help: name a metric such as `shared_wins`, or define it under `measures`
  name_a_card: name one of its cards in the same key, as in {example!q}
  not_a_number: {message: "{text!q} is not a number", help: "write one such as `0.25` or `25%`"}
  not_a_share: {message: "{name!q} is not a percentage", help: leave out the `%`}
  share_out_of_range:
    message: "{name!q} is a share, so it lies between 0 and 1"
    help: write a number from 0 to 1 or a percentage, such as `0.5` or `50%`
  meant_percent: did you mean `{number}%`?
  out_of_range: {message: "{name!q} cannot have this value", help: write one that it can reach}
  crossed: {message: "the lower bound is above the upper one, so nothing can meet this aim", help: swap them}
  no_bound: {message: "the aim for {name!q} has no bound", help: "give it a `min` or a `max`"}
  no_count:
    message: this aim is for numbers of players that the variant does not allow
    help: give it {counts} players, or remove it

  title: Aims
  at_most: at most {high}
  at_least: at least {low}
  between: "{low} to {high}"
  wish: "{figure}: {bounds}"
  line: "{wish}. With {players} players it is {value}."
  heading: {players: Players, value: Value, before: Before, after: After}
  status: {met: met, missed: missed, open: open}
  missed: "missed aim: {variant}"
  open: "open aim: {variant}"
  summary: "Aims: {met} met, {missed} missed, {open} open."
  none: "{file} has no aims."

figure_name:
  measure: {title: "{name}", in_sentence: "“{name}”"}
  play_rate: {title: "Play rate: {card}", in_sentence: "the play rate of {card}"}
  take_rate: {title: "Take rate: {card}", in_sentence: "the take rate of {card}"}

# A dotted path that names nothing.
path:
  no_key: {message: "{parent!q} has no {name!q}"}
  no_top_key: {message: "a variant has no {name!q}"}
  end_there: end the path there
