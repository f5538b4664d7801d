name:
  en: A reveal in turn
  fa: رو شدن به نوبت
description:
  en: Each pick stays face down until its turn comes, so the early players must guess what follows.
  fa: هر شخصیت تا رسیدن نوبتش به پشت می‌ماند، پس نفرات نخست باید حدس بزنند چه در پیش است.

extends: classic
picks: {reveal: on_turn}
