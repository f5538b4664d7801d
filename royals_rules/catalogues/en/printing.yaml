printing:
  page: "{page}/{pages}"
  other_rules: Rules and scoring
  see_rulebook: See the rulebook.
  no_backs: Add --backs to print the backs too.
  markers: "New markers: {markers}."
  images: {one: "{count} card, for {players} players, at 300 dpi. copies.txt says how many of each image to print.", other: "{count} cards, for {players} players, at 300 dpi. copies.txt says how many of each image to print."}
  tts:
    summary: {one: "{count} card, for {players} players.", other: "{count} cards, for {players} players."}
    how: "In Tabletop Simulator, choose Objects > Components > Custom > Deck for each sheet. Leave Unique Backs and Sideways off, and enter:"
    sheet: "Face {face}, Back {back}, Width {width}, Height {height}, Number {number}"
  warning:
    overflow: "Warning: the text of “{name}” does not fit, so the card shows its start and points to the rulebook. Give it a shorter `text`, or use a larger --size."
    long_name: "Warning: the name or number of “{name}” does not fit even in the smallest type, and is cut off. Make it shorter."
    no_art: "Warning: the text of “{name}” leaves no room for its art. Give it a shorter `text`, or use a larger --size."
    no_flavor: "Warning: the flavor of “{name}” does not fit, and is left out. Make it shorter, or use a larger --size."
    no_bleed: "Warning: Tabletop Simulator shows the whole of a card, so the sheets have no bleed."

  unknown_size:
    message: "{size!q} is not a size of card"
    help: write `poker`, `bridge`, `mini`, `tarot`, or a width and a height in millimetres, such as `70x70`
  size_range:
    message: a card cannot be {size!q}
    help: give each side in millimetres, from {least} to {most}
  bleed_range:
    message: the bleed cannot be {bleed!q}
    help: give it in millimetres, from 0 to {most}; printers usually ask for 3
  unknown_format:
    message: "{format!q} is not a format for cards"
    help: write `pdf`, `png` or `tts`
  not_pdf:
    message: cards are written as a PDF, unless `--format` says otherwise
    help: end the name in `.pdf`, or add `--format png` or `--format tts` and name a folder
  needs_folder:
    message: "`--format {format}` writes a folder of images, and this looks like the name of a file"
    help: name a folder, such as `cards`
  unwritable_folder: {message: "the folder cannot be written: {cause}", help: choose another path}
  not_a_folder: a file has its name
  read_only: it is read-only
  blank: nothing in it shows
  cannot_draw:
    message: "{name!q} cannot be drawn: {cause}"
    help: open it in a drawing program, and save it as a plain SVG or as a PNG
