# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Packet draft, fa: دست‌چین چرخشی}
description:
  en: Hands are drafted before the first round.
  fa: پیش از دور اول، دست‌ها دست‌چین می‌شوند.

# Everyone is dealt four characters, keeps one and passes the rest left, until all are kept.
hands: {deal: draft, sets: players, size: 4}

examples:
  the packets change hands after each card:
    players: 2
    stacks: {reserve: [queen, queen, thief, thief, prince, prince, maid, guard]}
    setup: [queen, maid, guard, queen, thief, prince, prince, thief]
    expect:
      hands: [[queen, guard, thief, prince], [maid, queen, prince, thief]]
