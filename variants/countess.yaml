# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Countess, fa: کنتس}
description:
  en: The Countess must be played by whoever leads on points, and the Herald makes you act early next round.
  fa: هر کس در امتیاز جلو باشد باید کنتس را بازی کند، و جارچی نوبت دور بعدت را جلو می‌اندازد.

rounds: 4

characters:
  countess:
    name: {en: Countess, fa: کنتس}
    priority: 8
    hand_value: 3
    must_play: me.score > highest(opponents)
  herald:
    name: {en: Herald, fa: جارچی}
    priority: 6
    hand_value: 1
    action:
      - gain: 1
      - shift_priority: -4      # at the next reveal only
