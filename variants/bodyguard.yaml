# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Bodyguard, fa: محافظ}
description:
  en: The Guard, still in hand, may be given up to block a theft.
  fa: نگهبانی را که هنوز در دست است می‌شود فدا کرد تا جلوی یک دزدی گرفته شود.

# Hands are dealt, so a thief cannot be sure who has a Guard.
hands: {deal: shuffled, sets: players + 1}

characters:
  guard:
    triggers:
      block:
        when: targeted          # another player's step is about to touch you
        while: hand
        verbs: [steal, swap]
        do:
          - may: [prevent, {move: {card: this, to: me.used}}]
            prompt: {en: "Give up your Guard to block this?", fa: "نگهبانتان را فدا می‌کنید تا جلویش را بگیرید؟"}

words:
  block: {en: Block, fa: دفاع}

examples:
  the guard is given up:
    players: 2
    deck: [crown, copper, debt]
    stacks: {reserve: [prince, guard, queen, queen, queen, maid, maid, maid, thief, thief]}
    rounds:
      - play: [prince, maid]
        answers: [crown, copper, p1, yes]
    expect:
      piles: [[crown], [copper]]
      zones: {p1.used: [guard, prince]}

  or kept, and the theft goes on:
    players: 2
    deck: [crown, copper, debt]
    stacks: {reserve: [prince, guard, queen, queen, queen, maid, maid, maid, thief, thief]}
    rounds:
      - play: [prince, maid]
        answers: [crown, copper, p1, no, crown]
    expect:
      piles: [[], [copper, crown]]
