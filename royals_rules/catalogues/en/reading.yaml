# Problems with the text of a variant, before any key has a meaning.
spelling:
  character: "{name} (U+{number})"
  # Common characters, by their Unicode names. Any other is called by `unicode_name`.
  names:
    tab: tab
    control character: control character
    no-break space: no-break space
    left single quotation mark: left single quotation mark
    right single quotation mark: right single quotation mark
    left double quotation mark: left double quotation mark
    right double quotation mark: right double quotation mark
    left-pointing double angle quotation mark: left-pointing double angle quotation mark
    right-pointing double angle quotation mark: right-pointing double angle quotation mark
    zero width non-joiner: zero width non-joiner
  unicode_name: "{name}"
  curly_quote:
    message: "{text!q} has a curly quote, the {character}"
    help: remove it, or use straight quotes (")
  missing_space:
    message: a space is missing after the colon in {text!q}
    help: write {mended!q}

reading:
  control_character:
    message: this line holds an unprintable {character}
    help: delete it, or retype the line
  too_deep:
    message: the file nests more than {most} deep
    help: move inner steps to `actions`
  too_many_values:
    message: the file has more than {most:,} values, with aliases expanded
    help: shorten it, or use fewer aliases
  second_document:
    message: a second document begins here
    help: remove the `---` above, or move the rest to a file of its own
  tag:
    message: "{tag!q} is a YAML tag, which is not read"
    help: remove it; put quotes round a text that begins with `!`, and write `not` for `!`
  unknown_alias:
    message: "{alias!q} refers to nothing finished above it"
    help: mark the original with {anchor!q}, or quote this text
  empty_item:
    message: this item is empty
    help: write the item after the `-`, or remove the line
  bad_key:
    message: this cannot be a key
    help: write a name before the colon, in quotes if it is `null` or has brackets
  duplicate_key:
    message: "{name!q} is given twice, on lines {first} and {second}"
    help: keep one, or join the two
  bad_merge:
    message: "`<<` takes mappings only"
    help: "write `<<: *name`"
  refused_character:
    message: the text holds a character that YAML refuses
    help: retype it
  empty_file:
    message: the file is empty
    help: "start with `extends: classic`"
  odd_indentation:
    message: this line is indented with a {character}
    help: indent with ordinary spaces
  odd_after_dash:
    message: a {character} follows the `-`
    help: put an ordinary space there
  code_fence:
    message: this line of backticks is from a chat or a web page
    help: remove it, and its partner
  cut_expression:
    message: YAML cuts the expression at the comma after {text!q}
    help: 'quote the expression, as in {{amount: "max(1, 2)"}}'
  decimal_comma:
    message: a whole number is wanted, not {text!q}
    help: round it
  missing_value:
    message: "{name!q} has nothing after it"
    help: give it a value; to remove something inherited, write `null`
    after_comma: if it belongs to the text before the comma, put quotes round that text
  stray_colon:
    message: a colon stands where none can
    help: line this key up with its neighbours, or put quotes round a text that has a colon
  open_quote:
    message: a quote is never closed
    help: add the closing quote
  open_brace:
    message: this `{{` is never closed, or a comma is missing inside it
    help: close it with `}}`, and put commas between its entries
  open_bracket:
    message: this `[` is never closed, or a comma is missing inside it
    help: close it with `]`, and put commas between its items
  no_colon:
    message: "this line has no `key: value`"
    help: put a colon and a space after the key
  escape:
    message: a backslash inside double quotes starts an escape
    help: use single quotes, or `/` in a path
  bad_start:
    message: a value cannot begin with this character
    help: put quotes round the value
  bad_anchor:
    message: a value cannot begin with `*` or `&`
    help: put quotes round the value
  stray_dash:
    message: a `-` stands where no list can begin
    help: start the list on a new line
  no_value:
    message: a value is missing here
    help: write the value, or remove the extra comma or bracket
  out_of_step:
    message: this does not fit with the lines above
    help: line it up with its neighbours; a value that starts with a quote or bracket must end with it
