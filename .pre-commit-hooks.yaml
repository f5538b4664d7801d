- id: royals-validate
  name: royals validate
  description: Check the Royals variants that a commit changes, and those that build on its files.
  entry: royals validate --commit
  language: python
  additional_dependencies: [openpyxl]  # for cards in a workbook
  files: (?i)\.(ya?ml|json)$
  # A commit that only deletes a parent, or only changes a sheet, names no such file.
  always_run: true
  require_serial: true
