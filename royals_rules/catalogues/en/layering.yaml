# Problems with finding a variant's files, and with laying them over each other.
loading:
  not_a_variant:
    message: "{value} is not a variant"
    help: pass a bundled name, a path or a dict
  bad_overrides:
    message: this is not a mapping
    help: 'pass one such as {{"rounds": 4}}'
  source_and_text:
    message: both a source and a text are given
    help: pass one of them; `path` says where a text would lie
  not_text:
    message: this is not a string
    help: pass the variant's YAML as a `str`
  path_without_text:
    message: "`path` says where a text would lie, but there is no `text`"
    help: to load a file, pass its path as the first argument
  not_a_path:
    message: "{value} is not a path"
    help: pass a `str` or a `Path`
  not_a_folder:
    message: "{value} is not a folder"
    help: pass the path of a folder that exists
  already_loaded:
    message: this variant has been loaded already, and not within that folder
    help: pass `within` when it is first loaded
  player_count:
    message:
      one: this variant is not for {count} player
      other: this variant is not for {count} players
    help: play with {allowed}, or change `players`

layering:
  outside_folder:
    message: this path leads out of the folder that files may be read from
    help: put a copy of the file in that folder, and name the copy
  missing_variant:
    message: there is no such file or bundled variant
    help: check the path, or see `royals list`
  bad_dict:
    message: the dict holds something that a variant file cannot
    help: use dicts, lists, text and whole numbers
  not_a_mapping:
    message: "a variant is made of `key: value` lines"
    help: "start with `extends: classic`"
  cycle:
    message: "these files extend each other: {files}"
    help: let one of them extend `classic`
    arrow: " → "
  long_chain:
    message: a chain of `extends` has at most {most} links
    help: flatten a parent with `royals show --yaml`
  missing_parent:
    message: "{name!q} is neither a bundled variant nor a file"
    help: give a name from `royals list`, or a path from this file
  hidden_parent:
    message: this is the bundled {name!q}, not the different {file!q} beside this file
    help: "to use yours, write `extends: ./{file}`"
  nothing_to_remove:
    message: there is no {name!q} here for `null` to remove
    help: remove this line, or check `extends`
  still_used: "keep what this removes, or also replace the part of {file} that uses it"
  unknown_rule:
    message: "{rule!q} is not an optional rule of this variant"
    has_none: it has none, so remove the flag
  on_and_off:
    message: "{rule!q} is switched both on and off"
    help: keep one of the two flags
  too_many_rules:
    message: a variant has at most {most} optional rules
    help: move some to a file of their own
  rules_overlap:
    message: with both on, {rule!q} overwrites the {path!q} of {earlier!q}
    help: a list replaces the one before it; make one of them a trigger, so that they add up
  override:
    bad_path:
      message: this is not a path
      help: join keys with dots, as in `market.size`
    no_item:
      message: "{path!q} has no item {number}"
      help: count from 1 to {length}
      no_items: set the whole list, as in `turn=[take, act]`
    is_list:
      message: "{path!q} is a list"
      help: say which item, as in {example!q}
    other_step:
      message: this step is not {verb!q}
      help: replace the whole step, as in {example!q}
    no_value:
      message: "{text!q} gives no value"
      help: write `--set path=value`, as in `--set rounds=4`
    fixed_key:
      message: "`--set` cannot change {name!q}"
      help: edit the file
