# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Magician, fa: جادوگر}
description:
  en: The Magician exchanges whole hands with an opponent.
  fa: جادوگر همهٔ دستش را با دست یک حریف عوض می‌کند.

characters:
  magician:
    name: {en: Magician, fa: جادوگر}
    priority: 6
    action:
      # `swap` works on any two zones of the same sort. `opponent` lets the player choose whose.
      - swap:
          first: {from: me.hand}
          second: {from: opponent.hand}
          count: all

examples:
  the magician trades the thief away:
    players: 2
    rounds:
      - {play: [magician, thief], answers: [copper, copper, p2]}
    expect:
      hands: [[prince, guard, maid, queen, magician], [prince, guard, maid, thief, queen]]
