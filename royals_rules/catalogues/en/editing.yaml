# Why a form's change to the text of a variant was not made.
editing:
  broken:
    message: "the form cannot change a file whose text has a fault: {cause}"
    help: mend this line, or make this change in the text
  unsafe:
    message: the form cannot change {path!q} without harm to the rest of the file
    help: make this change in the text
  no_such_place:
    message: the file has no place for {path!q}
    help: make this change in the text
  bad_value:
    message: the form cannot write this value at {path!q}
    help: make this change in the text
