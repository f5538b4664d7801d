# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Race, fa: مسابقه}
description:
  en: The game ends after the round in which someone reaches 12 points.
  fa: بازی پس از دوری که کسی به ۱۲ امتیاز برسد تمام می‌شود.

params: {goal: 12}

# Every game must end, so `rounds` stays as the most there can be: here, until hands are empty.
rounds: 5

score_cards:
  copper: {copies: 12}   # enough for five rounds of six players

triggers:
  finish_line:
    when: round_end
    where: me.score >= goal
    do: [end_game]

words:
  goal: {en: goal, fa: هدف}
  finish_line: {en: Finish line, fa: خط پایان}

examples:
  two crowns and the queen end it in two rounds:
    players: 2
    deck: [crown, copper, debt, crown, copper, debt]
    rounds:
      - {play: [prince, prince], answers: [crown, copper]}
      - {play: [queen, queen], answers: [crown, copper]}
    expect:
      scores: [14, 6]
      winners: [p1]
