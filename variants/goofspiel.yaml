# yaml-language-server: $schema=../schemas/variant.schema.json
#
# Not Royals at all: a variant with no `extends` starts from nothing. Goofspiel has published
# results, so it checks the engine.
name: {en: Goofspiel, fa: گوف‌اشپیل}
description:
  en: Bid for one prize a round. The single highest bid takes it, and a tie discards it.
  fa: هر دور برای یک جایزه پیشنهاد می‌دهید. بالاترین پیشنهاد آن را می‌برد و در تساوی جایزه دور ریخته می‌شود.

params: {prizes: 13}   # from 1 to 13; `--set params.prizes=4` plays a small game
players: 2
rounds: min(prizes, 13)
market: {size: 1, leftovers: discard}
order: {first: highest, ties: cancel}
turn:
  - take: {pick: top}   # the lower bidder finds the market empty

# A comparison is 1 or 0, so `copies: prizes >= 5` leaves the card out of a smaller game.
score_cards:
  prize1: {name: {en: Prize 1, fa: جایزهٔ ۱}, value: 1, copies: prizes >= 1}
  prize2: {name: {en: Prize 2, fa: جایزهٔ ۲}, value: 2, copies: prizes >= 2}
  prize3: {name: {en: Prize 3, fa: جایزهٔ ۳}, value: 3, copies: prizes >= 3}
  prize4: {name: {en: Prize 4, fa: جایزهٔ ۴}, value: 4, copies: prizes >= 4}
  prize5: {name: {en: Prize 5, fa: جایزهٔ ۵}, value: 5, copies: prizes >= 5}
  prize6: {name: {en: Prize 6, fa: جایزهٔ ۶}, value: 6, copies: prizes >= 6}
  prize7: {name: {en: Prize 7, fa: جایزهٔ ۷}, value: 7, copies: prizes >= 7}
  prize8: {name: {en: Prize 8, fa: جایزهٔ ۸}, value: 8, copies: prizes >= 8}
  prize9: {name: {en: Prize 9, fa: جایزهٔ ۹}, value: 9, copies: prizes >= 9}
  prize10: {name: {en: Prize 10, fa: جایزهٔ ۱۰}, value: 10, copies: prizes >= 10}
  prize11: {name: {en: Prize 11, fa: جایزهٔ ۱۱}, value: 11, copies: prizes >= 11}
  prize12: {name: {en: Prize 12, fa: جایزهٔ ۱۲}, value: 12, copies: prizes >= 12}
  prize13: {name: {en: Prize 13, fa: جایزهٔ ۱۳}, value: 13, copies: prizes >= 13}

characters:
  bid1: {name: {en: Bid 1, fa: پیشنهاد ۱}, priority: 1, copies: prizes >= 1}
  bid2: {name: {en: Bid 2, fa: پیشنهاد ۲}, priority: 2, copies: prizes >= 2}
  bid3: {name: {en: Bid 3, fa: پیشنهاد ۳}, priority: 3, copies: prizes >= 3}
  bid4: {name: {en: Bid 4, fa: پیشنهاد ۴}, priority: 4, copies: prizes >= 4}
  bid5: {name: {en: Bid 5, fa: پیشنهاد ۵}, priority: 5, copies: prizes >= 5}
  bid6: {name: {en: Bid 6, fa: پیشنهاد ۶}, priority: 6, copies: prizes >= 6}
  bid7: {name: {en: Bid 7, fa: پیشنهاد ۷}, priority: 7, copies: prizes >= 7}
  bid8: {name: {en: Bid 8, fa: پیشنهاد ۸}, priority: 8, copies: prizes >= 8}
  bid9: {name: {en: Bid 9, fa: پیشنهاد ۹}, priority: 9, copies: prizes >= 9}
  bid10: {name: {en: Bid 10, fa: پیشنهاد ۱۰}, priority: 10, copies: prizes >= 10}
  bid11: {name: {en: Bid 11, fa: پیشنهاد ۱۱}, priority: 11, copies: prizes >= 11}
  bid12: {name: {en: Bid 12, fa: پیشنهاد ۱۲}, priority: 12, copies: prizes >= 12}
  bid13: {name: {en: Bid 13, fa: پیشنهاد ۱۳}, priority: 13, copies: prizes >= 13}

words:
  prizes: {en: prizes, fa: جایزه‌ها}

examples:
  the higher bid wins and a tie discards:
    deck: [prize7, prize13, prize2]
    rounds:
      - play: [bid8, bid3]
      - play: [bid13, bid13]
      - play: [bid1, bid2]
    expect:
      scores: [7, 2]
      market: []
