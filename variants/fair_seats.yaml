# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Fair seats, fa: نوبت منصفانه}
description:
  en: The lead rotates, and tied priorities go to the player with the lower score first.
  fa: سردستی می‌چرخد و در اولویت برابر، بازیکنی که امتیاز کمتری دارد زودتر بازی می‌کند.

# `by` is read like a dictionary: the second item matters only where the first is equal.
# Players who are still level go clockwise from the lead.
order:
  by: [me.priority, me.score]
  lead: rotate

examples:
  the poorer queen goes first:
    players: 2
    deck: [copper, gold, debt, crown, silver, debt]
    rounds:
      - {play: [prince, prince], answers: [copper, gold]}
      - {play: [queen, queen], answers: [crown, silver]}
    expect:
      piles: [[copper, crown], [gold, silver]]

  with equal scores the new lead goes first:
    players: 2
    deck: [gold, gold, debt, crown, silver, debt]
    rounds:
      - {play: [prince, prince], answers: [gold, gold]}
      - {play: [queen, queen], answers: [crown, silver]}
    expect:
      piles: [[gold, silver], [gold, crown]]
