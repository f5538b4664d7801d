# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Open court, fa: دربار باز}
description:
  en: Characters are picked face up, in turn.
  fa: شخصیت‌ها رو و به نوبت انتخاب می‌شوند.

# Picks go clockwise from the lead, and later players see the earlier ones.
picks: open

examples:
  seat two answers the maid with the guard:
    players: 2
    deck: [crown, copper, debt]
    rounds:
      - {play: [maid, guard], answers: [crown, copper]}
    expect:
      piles: [[copper], [crown]]
