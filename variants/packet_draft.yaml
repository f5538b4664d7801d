# yaml-language-server: $schema=../schemas/variant.schema.json
extends: classic
name: {en: Packet draft, fa: دست‌چین چرخشی}
description:
  en: Hands are drafted before the first round.
  fa: پیش از دور اول، دست‌ها دست‌چین می‌شوند.

# Everyone is dealt four characters, keeps one and passes the rest left, until all are kept.
hands: {deal: draft, sets: players, size: 4}
