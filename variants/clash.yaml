# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Clash, fa: برخورد}
description:
  en: Players who reveal the same character lose their turn, and leftovers pile up.
  fa: کسانی که شخصیت یکسان رو کنند نوبتشان را از دست می‌دهند و کارت‌های مانده انباشته می‌شود.

# No two characters share a priority, so a tie means the same character.
order: {ties: cancel}

# `accumulate` adds a full market each round, on top of whatever is left.
market: {leftovers: accumulate}

examples:
  two princes cancel each other:
    players: 3
    deck: [crown, gold, silver, debt]
    rounds:
      - {play: [prince, prince, queen], answers: [crown]}
    expect:
      scores: [0, 0, 7]
      market: [gold, silver, debt]
