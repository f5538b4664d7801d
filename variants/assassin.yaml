# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Assassin, fa: آدمکش}
description:
  en: The Assassin names a character before anyone acts; whoever played it loses their turn.
  fa: آدمکش پیش از همه شخصیتی را نام می‌برد؛ هر کس آن را بازی کرده باشد نوبتش را از دست می‌دهد.

characters:
  assassin:
    name: {en: Assassin, fa: آدمکش}
    priority: 0   # before the Prince, and before the Guard can protect anyone
    hand_value: 1
    action:
      # `as` gives the choice a name, for the steps that follow.
      - choose_character: {as: victim, where: card != assassin}
      - for_each:
          among: opponents
          where: player.character == victim
          do:
            - cancel: {who: player}

examples:
  both queens lose their turn:
    players: 4
    deck: [crown, gold, silver, copper, debt]
    rounds:
      - {play: [queen, assassin, queen, prince], answers: [crown, queen, gold]}
    expect:
      scores: [0, 5, 0, 3]
