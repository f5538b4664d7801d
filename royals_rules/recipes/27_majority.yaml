name:
  en: A majority
  fa: برتری
description:
  en: The most Coppers score 4, and the second most 2.
  fa: بیشترین مس ۴ امتیاز می‌گیرد و نفر دوم ۲.
words:
  most_coppers: {en: most coppers, fa: بیشترین مس}

extends: classic
scoring:
  majorities:
    most_coppers: {of: "count(me.pile, card == copper)", points: [4, 2]}
