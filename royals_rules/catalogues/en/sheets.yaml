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
  not_text:
    message: this is not a text file
    help: "save it as “CSV UTF-8”, or give a workbook the ending `.xlsx`"
  not_utf8:
    message: the sheet is not saved as UTF-8, so some letters of this cell cannot be read
    help: save it as “CSV UTF-8”, or as XLSX
  open_quote:
    message: a quote that opens in this row is never closed
    help: close it, or save the sheet again from your spreadsheet program
  no_header:
    message: no row has a cell `id`, so the sheet has no header
    help: "begin with a row of headings, such as `id`, `name`, `priority` and `value`"

  # ---- Columns
  twin_column:
    message: column {first} has this heading already
    help: remove one of the two, or give it another heading
  twin_text:
    message: this card has two English versions of its {name!q}
    help: leave this cell empty, or else the one under `{name}_en`
  notes:
    message: "{heading!q} is not a key of a card, so this column is not read"
    help: that is fine if it holds your own notes
  no_heading:
    message: this column has no heading, so it is not read
    help: give it one, unless it holds your own notes

  # ---- Rows
  long_row:
    message: this row has more cells than the header
    help: put quotes round any cell that has a comma in it, or give this column a heading
  no_card:
    message: this row looks like a remark or a sum, so it is not read
    help: "if it is a card, fill in its `id` and its `type`; to keep a remark, begin it with `#`"
  no_id:
    message: this row has no `id`
    help: give the card one, or clear the row
  twin_id:
    message: "{name!q} is the id of row {first} already"
    help: give one of them another id; for more of one card, use `copies`

  # ---- Cells
  date:
    message: this cell holds a date or a time, which the spreadsheet may have made of what was typed
    help: set the cell's format to Text or Number, and type it again
  formula:
    message: this formula has no result yet
    help: open the workbook in your spreadsheet program and save it, or type the value
  error:
    message: this cell shows an error of the spreadsheet
    help: mend its formula; put quotes round an expression that begins with `-`
  brackets:
    message: a number in brackets may or may not be meant as negative
    help: write it with a minus sign, or without the brackets
  long_cell:
    message: "{card!q} has a key of more than {most:,} characters, which no cell can hold"
    help: move some of its steps to `actions`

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
  left_behind:
    message: the picture {name!q} will not be found from {folder!q}
    help: copy it to `{copy}`, or save the file in {home!q}
