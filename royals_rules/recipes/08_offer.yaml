name:
  en: Sell to the first who wants it
  fa: به نخستین خواهان بفروشید
description:
  en: A character offers the top card of the deck round the table.
  fa: شخصیتی کارت رویی دسته را دور میز به فروش می‌گذارد.

extends: classic
characters:
  thief:
    action:
      - offer:
          as: buyer
          prompt: {en: "Buy the top card of the deck for 2 points?", fa: "کارت روی دسته را به ۲ امتیاز می‌خرید؟"}
          do: [{draw: {to: buyer.pile}}, {lose: {amount: 2, who: buyer}}, {gain: 2}]
          else: [draw]
