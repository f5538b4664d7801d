# What any part of the library may say: progress, suggestions, and problems with files and arguments.
# A problem has a `message`, which gives the cause, and a `help`, which gives the fix.
progress:
  with_players: "{players} players: {doing}"
  compiling: Compiling the engine
  training: Training the players
  playing: Playing
  looking: Looking
  pilot: warming up
  measuring: playing
  other_bots: "{bots}"
  skill: skill
  challenging: against {bots}
  remedies: trying remedies
  trials: Trials
  checking: checking
  listing: Listing positions
  solving: Solving
  first_run: Compiling the engine. Each part of it is compiled once, in under a minute.

suggestion:
  did_you_mean: did you mean {name!q}?
  use: use {names}
  remove: remove it
  and_more: "{first} and {count} more"

input:
  too_large: {message: "the file is larger than {megabytes} MB", help: check that it is the right file}
  folder: {message: this is a folder, help: name a file inside it}
  device: {message: this is a device or a pipe, help: name a saved file}
  missing: {message: there is no such file, help: check the path}
  unreadable: {message: "the file cannot be read: {cause}", help: check its path and permissions}
  not_utf8:
    message: the file is not text that was saved as UTF-8
    help: "save it as UTF-8 (in Notepad: Save As, then Encoding)"

output:
  unwritable: {message: "the file cannot be written: {cause}", help: "choose another path, or put that right"}
  kept:
    message: "{fault}; it is kept as {file!q} instead"
    help: use that file, or rename it once no program has the old one open
  is_input:
    message: this file is one of the command's own inputs, and would be lost
    help: choose another name; `--force` never overwrites an input
  link_loop: its links lead round in a circle
  not_a_file: it is a folder or a device
  no_folder: its folder does not exist
  read_only: its folder is read-only
  exists: {message: this file already exists, help: "choose another name, or add `--force`"}

# For other languages to translate. In English, the operating system's own words are shown.
system_error:
  EACCES: Permission denied
  EPERM: Operation not permitted
  ENOENT: No such file or directory
  ENOTDIR: Not a directory
  EISDIR: Is a directory
  ENOSPC: No space left on device
  EROFS: Read-only file system
  ENAMETOOLONG: File name too long
  ELOOP: Too many levels of symbolic links
  unknown: "{words}"

place:
  cell: "{file}, row {row}, column {column}"

json:
  comment: {message: JSON has no comments, help: remove this one}
  trailing_comma: {message: JSON allows no comma before a closing bracket, help: remove this comma}
  broken:
    message: the file stops being JSON here
    help: look for a missing comma, colon, bracket or double quote, here or just before

argument:
  players:
    message: "{text!q} does not say how many play"
    help: write a number, a list such as `2,4`, or a range such as `2-6`
  not_whole: {message: "{value} is not a whole number", help: pass an int}
  below_one: {message: "it must be at least 1, not {number}", help: raise it}
  seed: {message: "a seed is from 0 to {most}", help: choose one in that range}
  language: {message: "there is no catalogue for `{language}`"}
  no_wheel:
    message: this needs {package}, which has no ready-made package for {computers}, so the `{extra}` extra leaves it out
    help: "use another computer, or try `pip install {package}`, which may need a compiler"
    intel_mac: Intel Macs
    windows_arm: Windows on ARM
  missing_extra:
    message: this needs the `{extra}` extra
    help: "in the project's folder, run: pip install \".[{extra}]\" (or: pipx install --force \".[{extra}]\")"
