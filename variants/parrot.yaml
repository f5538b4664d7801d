# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Parrot, fa: طوطی}
description:
  en: The Parrot performs the action of a chosen opponent's character.
  fa: طوطی اقدام شخصیت یکی از حریفان را به انتخاب خود انجام می‌دهد.

characters:
  parrot:
    name: {en: Parrot, fa: طوطی}
    priority: 6
    hand_value: 1
    action:
      # Inside a borrowed action `act` does nothing, so two Parrots cannot echo for ever.
      - choose_player: {as: model}
      - act: model.character

examples:
  the parrot echoes the queen:
    players: 2
    rounds:
      - {play: [parrot, queen], answers: [copper, copper, p2]}
    expect:
      scores: [3, 3]

  two parrots have nothing to say:
    players: 2
    rounds:
      - {play: [parrot, parrot], answers: [copper, p2, p2, copper, p1, p1]}
    expect:
      scores: [1, 1]
