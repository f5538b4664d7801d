name:
  en: Show a card to one player
  fa: کارتی را به یک بازیکن نشان دهید
description:
  en: A character and a rival show each other a card. It needs dealt hands.
  fa: یک شخصیت و رقیبش به هم کارتی نشان می‌دهند. دست‌ها باید بُرخورده باشند.

extends: dealt
characters:
  prince:
    action:
      - choose_player: {as: rival}
      - show: {to: rival}
      - show: {from: rival.hand, by: rival, to: me}
