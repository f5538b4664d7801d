# Problems with bots, and with the machines that play a run.
bot:
  not_a_spec: {message: "{value} is not a bot", help: "pass a name, or a class rather than an instance"}
  unknown: {message: "{name!q} is not a bot", help: "use {usages} or `module:Class`"}
  in_record:
    message: the record names the Python bot {name!q}, and a record never causes an import
    help: say who plays, with `--bots`
  count: {message: "{count} bots are named", help: "name from 1 to {most}"}
  takes_nothing: write it with nothing after its name
  simulations: give from 1 to {most:,} simulations, as in `mcts:500`
  training_games: give from 1 to {most:,} games to learn from, as in `trained:200000`, or nothing for the usual number
  trainings: {message: "it must be from 1 to {most}, not {number}", help: choose a number in that range}
  line: name a character for each pick, as in `line:{example}`
  not_a_character: "{name!q} is not a character; {suggestion}"
  not_importable:
    message: "{module!q} cannot be imported: {error}"
    help: put {file!q} in this folder, and check that it runs
  no_class:
    message: "{module!q} has no bot class {name!q}"
    help: give it a method `choose(self, view, options)`
  raised:
    message: in game {game} with seed {seed}, the bot `{name}` raised {error}
    help: mend the bot
  illegal:
    message: in game {game} with seed {seed}, the bot `{name}` answered `{answer}`
    help: "return one of the options: {options}"

cluster:
  a_worker: a worker
  the_scheduler: the scheduler
  worker_at: the worker at {address}
  same_release: install the same royals on the scheduler and on every worker
  no_royals: {message: "{machine} has no royals {ours}"}
  other_royals: {message: "{machine} has royals {theirs}, but this is {ours}"}
  other_dask:
    message: "{machine} has dask {theirs}, but this machine has dask {ours}"
    help: install the same dask everywhere, as with `pip install "dask[distributed]=={ours}"`
  other_bot:
    message: "a worker's `{module}` differs from `{file}` here"
    help: copy your bot's files to every worker, and leave them as they are during a run
  scheduler_lacks_royals: {message: the scheduler has no royals}
  bot_not_found: {message: "a worker cannot load your bot: {error}", help: put its module on every worker's path}
  bot_not_sendable: {message: your bot cannot be sent to workers, help: define its class at the top of a module}
  no_scheduler:
    message: no scheduler answers at `{address}`
    help: start one with `dask scheduler`, and give its address, such as tcp://127.0.0.1:8786
  no_workers: {message: the scheduler has no workers, help: "start some with `dask worker {address}`, with the same dask as here"}
  workers_left: {message: all the workers have left, help: "start them again with `dask worker {address}`, and repeat the run"}
  scheduler_lost: {message: "the scheduler at `{address}` was lost", help: "start it and its workers again, and repeat the run"}
  failed: {message: "the cluster failed: {error}", help: see the scheduler's log}
