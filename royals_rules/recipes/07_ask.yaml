# `may` and `one_of` ask the player whose action it is; `ask` asks anyone.
name:
  en: Let an opponent decide
  fa: بگذارید حریف تصمیم بگیرد
description:
  en: The victim chooses between paying and being robbed.
  fa: قربانی میان پرداختن و دزدیده شدن یکی را انتخاب می‌کند.
words:
  pay: {en: pay, fa: پرداخت}
  refuse: {en: refuse, fa: سرپیچی}

extends: classic
characters:
  maid:
    action:
      - choose_player: {as: victim}
      - ask:
          who: victim
          prompt: {en: "Pay 2 points, or be robbed?", fa: "۲ امتیاز می‌دهید، یا از شما بدزدند؟"}
          options:
            pay: [{lose: {amount: 2, who: victim}}, {gain: 2}]
            refuse: [{steal: {from: victim.pile}}]
