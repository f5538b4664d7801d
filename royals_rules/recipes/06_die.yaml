name:
  en: Roll a die
  fa: تاس بریزید
description:
  en: A character's points depend on a die.
  fa: امتیاز یک شخصیت به تاس بستگی دارد.

extends: classic
characters:
  queen:
    action:
      - choose_number: {as: roll, min: 1, max: 6, pick: random}
      - gain: roll - 2
