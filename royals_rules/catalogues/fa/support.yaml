# Persian. This translation is model-written. Problems are in English only.
progress:
  with_players: "{players} بازیکن: {doing}"
  compiling: آماده‌سازی موتور بازی
  training: آموزش بازیکنان
  playing: در حال بازی
  looking: در حال جست‌وجو
  pilot: دست‌گرمی
  measuring: در حال بازی
  other_bots: "\u2068{bots}\u2069"
  skill: سنجش مهارت
  challenging: "در برابر \u2068{bots}\u2069"
  remedies: آزمودن چاره‌ها
  trials: آزمایش‌ها
  checking: وارسی
  listing: فهرست کردن وضعیت‌ها
  solving: در حال حل
  first_run: موتور بازی آماده می‌شود. هر بخش آن فقط یک بار و در کمتر از یک دقیقه آماده می‌شود.
