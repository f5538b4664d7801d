# yaml-language-server: $schema=../schemas/variant.schema.json
extends: dealt
name: {en: Draft, fa: دست‌به‌دست}
description:
  en: Hands are dealt at random, and passed left after each round.
  fa: دست‌ها تصادفی پخش می‌شود و پس از هر دور به نفر سمت چپ می‌رسد.

# Players act one after another, so "all at once" takes two triggers and a place to wait.
zones:
  passed: {name: {en: passed cards, fa: کارت‌های ردشده}, holds: characters, seen_by: owner}

# They run as the next round begins: at `round_end` a Guard would still refuse the cards.
triggers:
  pass_left:
    when: before_market
    where: round > 1
    do:
      - move: {from: me.hand, to: left.passed, count: all}
  pick_up:
    when: before_market
    where: round > 1
    do:
      - move: {from: me.passed, to: me.hand, count: all}

words:
  pass_left: {en: Pass left, fa: دادن به چپ}
  pick_up: {en: Pick up, fa: برداشتن دست}

examples:
  seat two plays what seat one was dealt:
    players: 2
    stacks:
      reserve: [queen, queen, queen, guard, guard, prince, prince, prince, thief, thief]
    rounds:
      - {play: [guard, prince], answers: [copper, copper]}
      - {play: [prince, queen], answers: [copper, copper]}
    expect:
      hands: [[prince, thief, thief], [queen, queen, guard]]
