# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic   # everything not written here is as in classic.yaml
name: {en: Spy, fa: جاسوس}
description:
  en: Piles are hidden, everyone starts with a secret card, and the Spy replaces the Guard.
  fa: کارت‌های امتیاز پنهان‌اند، هر کس با یک کارت مخفی شروع می‌کند و جاسوس جای نگهبان را می‌گیرد.

# An optional rule can be switched off: `royals simulate spy --without spy` plays classic.
optional_rules:
  spy:
    name: {en: The Spy, fa: جاسوس}
    enabled: true
    changes:
      piles: hidden
      triggers:
        secret_card:      # cards are taken face up, so this is what there is to spy on
          when: setup
          do: [draw]
      characters:
        guard: null       # `null` removes something inherited
        spy:
          name: {en: Spy, fa: جاسوس}
          priority: 2
          hand_value: 1
          action: [peek]
      words:
        secret_card: {en: Secret card, fa: کارت مخفی}

examples:
  the spy sees the secret card:
    players: 2
    deck: [copper, crown, gold, silver, debt]
    rounds:
      - play: [spy, queen]
        answers: [gold, p2, crown, silver]
      - play: [thief, prince]
        answers: [copper, copper, p1, copper, p2, crown]   # the Thief can now name the Crown
    expect:
      piles: [[gold, copper, crown], [silver, copper, copper]]

  without the spy it is classic:
    players: 2
    without: [spy]
    expect:
      piles: [[], []]
      hands: [[prince, guard, maid, thief, queen], [prince, guard, maid, thief, queen]]
