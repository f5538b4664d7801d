# Seven games are always enough for one of six players to win two.
name:
  en: A match
  fa: مسابقه
description:
  en: The first to win two games wins, and each game has a new lead.
  fa: هر که زودتر دو بازی را ببرد برنده است، و هر بازی سردست تازه‌ای دارد.

extends: classic
match: {games: 7, until: me.wins >= 2, score: me.wins, lead: rotate, tiebreak: [me.match_points]}
