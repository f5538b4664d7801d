# Write only what is different; everything else comes from the variant named in `extends`.
extends: spy
name: Starter
format: 1

# Some changes to try. Remove the `# ` from the start of a change's lines to switch it on.

# rounds: 2

# order:
#   lead: rotate

# characters:
#   spy:
#     action:
#       - gain: 3

# Then check it with `royals validate`, and see what it does with `royals compare`.
