name:
  en: An action that may be declined
  fa: اقدامی که می‌توان از آن گذشت
description:
  en: A character may swap two cards, but need not.
  fa: شخصیتی می‌تواند دو کارت را عوض کند، اما مجبور نیست.

extends: classic
characters:
  thief:
    action:
      - may: [swap]
