- id: royals-validate
  name: royals validate
  description: Check Royals variant files against the schema, and for sense.
  entry: royals validate
  language: python
  files: ^variants/.*\.(ya?ml|json)$
