# Problems with a sheet of cards, and with a card's looks.
sheets:
  # ---- The file
  missing:
    message: there is no sheet {name!q}
    help: give its path from this file's folder
  ending:
    message: a sheet's name ends in {endings}
    help: save it as one of those
  too_many:
    message: a file names at most {most} sheets
    help: put some of them together
  too_large:
    message: a sheet has at most {rows:,} rows and {columns} columns, and this cell lies beyond them
    help: clear it, or keep the cards in a file of their own
  unpacks_large:
    message: this workbook holds more than {megabytes} MB of cells
    help: keep the cards in a workbook of their own
  damaged:
    message: this cannot be read as an XLSX workbook
    help: open it in your spreadsheet program and save it again, with no password
  not_utf8:
    message: the sheet is not saved as UTF-8, so some letters of this cell cannot be read
    help: "save it as “CSV UTF-8”, or as a workbook with the ending `.xlsx`"
  open_quote:
    message: a quote that opens in this row is not closed at the end of its cell
    help: close it there, or save the sheet again from your spreadsheet program
  no_header:
    message: no row has a heading such as `name` or `id`, so the sheet has no header
    help: "begin with a row of headings, or say which one is for the names: `{form}`"
  too_many_kinds:
    message: this sheet lists far more kinds of card than the {most} that a game can have
    help: keep fewer of them; for more of one card, use `copies`

  # ---- Tabs
  which_tab:
    message: the tabs {tabs} could each be the list of cards
    help: "name one, as in `{form}`; for several, list the file once for each"
  no_such_tab: {message: "the workbook has no tab {name!q}"}
  no_tabs: {message: only a workbook has tabs, help: remove `tab`}
  hidden_tabs:
    message:
      one: the tab {tabs} is hidden, so it is not read
      other: the tabs {tabs} are hidden, so they are not read
    help: "to read one, list it too: `{form}`"
  other_tabs:
    message:
      one: the tab {tabs} is not read
      other: the tabs {tabs} are not read
    help: "to read one, list it too: `{form}`"

  # ---- Columns
  columns:
    pair: "{heading!q} as `{name}`"
    guessed:
      message: read {read}
      help: "to leave a column unread, write as in `{form}`"
    left: {message: "did not read {unread}"}
    both: {message: "read {read}; did not read {unread}"}
    help: "say what each holds: a key of a card, such as `flavor`, or `null` for your own notes: `{form}`"
  rival_columns:
    message: the columns {headings} could each be the cards' `{name}`
    help: "say which is not to be read, or give it another key: `{form}`"
  no_such_column: {message: "the sheet has no heading {name!q}"}
  no_such_key: {message: "{name!q} is not a key of a card"}
  twin_column:
    message: column {first} has this heading already
    help: remove one of the two, or give it another heading
  twin_text:
    message: this card has two English versions of its {name!q}
    help: leave this cell empty, or else the one under `{name}_en`
  no_heading:
    message: this column has no heading, so it is not read
    help: give it one, unless it holds your own notes

  # ---- Rows
  long_row:
    message: this row has more cells than the header
    help: put quotes round any cell that has a comma in it, or give this column a heading
  no_card:
    message: this row looks like a remark or a sum, so it is not read
    help: "if it is a card, fill in more of it, such as its `type`; to keep a remark, begin it with `#`"
  no_id:
    message: this row has no `{name}`
    help: give the card one, or clear the row
  twin_id:
    message: "{name!q} is the id of row {first} already"
    help: give one of them another id; for more of one card, use `copies`
  hidden_rows:
    message:
      one: row {rows} is hidden, and its card is in the game all the same
      other: rows {rows} are hidden, and their cards are in the game all the same
    help: a filter hides rows too; to leave a card out, begin its row with `#`
  also_in:
    one: "{help}; the same goes for row {rows}"
    other: "{help}; the same goes for {count:,} more rows: {rows}"

  # ---- Cells
  no_number:
    message: "this is not a number: {text!q}"
    help: write a whole number, or leave the cell empty
  range:
    message: "{text!q} is not one number"
    help: write one whole number, or give each its own row
  formatted:
    message: this cell holds the number {text}, which its format shows in another way
    help: set the cell's format to Text, and type it as it should be printed
  date:
    message: this cell holds a date or a time, which the spreadsheet may have made of what was typed
    help: set the cell's format to Text or Number, and type it again
  formula:
    message: this formula has no result yet
    help: open the workbook in your spreadsheet program, recalculate it and save it, or type the value
  error:
    message: this cell shows an error of the spreadsheet
    help: mend its formula; put quotes round an expression that begins with `-`
  brackets:
    message: a number in brackets may or may not be meant as negative
    help: write it with a minus sign, or without the brackets
  long_cell:
    message: "{card!q} has a key of more than {most:,} characters, which no cell can hold"
    help: move some of its steps to `actions`
  empty_file: {message: this sheet is empty, help: "give it a row of headings, and then a row for each card"}

looks:
  bad_color:
    message: "{color!q} is not a colour"
    help: "write a common name such as `teal`, or a code in quotes such as `\"#aa3355\"`"
  outside:
    message: "{name!q} lies outside the folder of the file that names it"
    help: copy the picture into that folder, or one under it
  missing:
    message: there is no picture {name!q}
    help: give its path from the folder of this file
  unreadable:
    message: "{name!q} cannot be used: {cause}"
    help: "{advice}"
  damaged:
    message: "{name!q} is not a sound PNG, JPEG or SVG picture"
    help: open it in a drawing program, and save it again as one of those
  too_many_pixels:
    message: "{name!q} has more than {millions} million pixels"
    help: make it smaller; 750 by 1,050 pixels fill a poker card
  loads_more:
    message: "{name!q} would load {link!q} from elsewhere"
    help: embed that in the SVG, or save the picture as a PNG
  html_text:
    message: "{name!q} has text in a `foreignObject`, which only a browser draws, so it would be missing in print"
    help: export it with its text as plain SVG text or as paths, or save it as a PNG
  unknown_icon:
    message: there is no icon {name!q}, so this text is printed as it stands
    help: "give it a picture, as in `icons: {{{name}: {name}.png}}`"
  left_behind:
    message: the picture {name!q} will not be found from {folder!q}
    help: copy it to `{copy}`, or save the file in {home!q}
