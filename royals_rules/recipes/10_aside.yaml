# Without `face_down`, those who knew the hand would see which card left it.
name:
  en: Put a card aside in secret
  fa: کارتی را پنهانی کنار بگذارید
description:
  en: Everyone hides a character at the start, which acts at the end.
  fa: هر کس در آغاز شخصیتی را پنهان می‌کند که در پایان اقدام می‌کند.
words:
  sleeve: {en: sleeve, fa: آستین}
  hide: {en: hide, fa: پنهان کردن}
  surprise: {en: surprise, fa: غافلگیری}

extends: classic
zones:
  sleeve: {holds: characters, seen_by: owner}
triggers:
  hide: {when: setup, do: [{move: {from: me.hand, to: me.sleeve, face_down: true}}]}
  surprise:
    when: game_end
    do:
      - show: {from: me.sleeve, as: hidden}
      - act: hidden
