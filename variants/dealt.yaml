# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Dealt, fa: دست تصادفی}
description:
  en: Hands are dealt from shuffled sets, so nobody knows what the others hold.
  fa: دست‌ها از شخصیت‌های بُرخورده پخش می‌شود و کسی دست دیگران را نمی‌داند.

# One set more than there are players is shuffled; what is not dealt stays in the reserve.
# Where a number is wanted, an expression will do.
hands: {deal: shuffled, sets: players + 1, size: 5}

examples:
  each seat gets five cards at once:
    players: 2
    stacks:
      reserve: [queen, queen, queen, maid, maid, thief, thief, thief, guard, guard]
    expect:
      hands: [[queen, queen, queen, maid, maid], [thief, thief, thief, guard, guard]]

  the same character twice:
    players: 2
    stacks:
      reserve: [queen, queen, queen, maid, maid, prince, prince, thief, guard, guard]
    rounds:
      - play: [queen, prince]
        answers: [copper, copper]
      - play: [queen, prince]
        answers: [copper, copper]
    expect:
      scores: [6, 2]
