# Persian. This translation is model-written. The keys are explained in the English catalogue.
# \u2066 or \u2068 and then \u2069 keep a figure, a flag or a Latin name whole in right-to-left text.
metric:
  seat_balance:
    title: توازن جایگاه‌ها
    in_sentence: توازن جایگاه‌ها
    meaning: "جایگاه‌ها چقدر برابرند. اگر همه به یک اندازه ببرند \u2066۱۰۰٪\u2069 است، و اگر بهترین جایگاه \u2066۳۰٪\u2069 و بدترین \u2066۲۰٪\u2069 بازی‌ها را ببرد \u2066۹۰٪\u2069."
  character_variety:
    title: تنوع شخصیت‌ها
    in_sentence: تنوع شخصیت‌ها
    meaning: "آیا هر شخصیت انتخابی واقعی است. اگر هر کدام گاهی بازی شود و گاهی در دست بماند نزدیک \u2066۱۰۰٪\u2069 است. از پنج شخصیت، آن که همیشه بازی شود یا هرگز بازی نشود یک‌پنجم از آن می‌کاهد."
  skill:
    title: مهارت
    in_sentence: مهارت
    meaning: "خوب بازی کردن چقدر سود دارد. اگر یک بازیکن آموزش‌دیده میان بازیکنان تصادفی فقط سهم عادلانه‌اش را ببرد \u2066۰٪\u2069 است، و اگر همیشه ببرد \u2066۱۰۰٪\u2069."
  lead_changes:
    title: تغییر پیشتاز
    in_sentence: تغییر پیشتاز
    meaning: "در یک بازی چند بار کسی از پیشتاز جلو می‌زند. برابر شدن حساب نمی‌شود."
  comeback:
    title: جبران عقب‌ماندگی
    in_sentence: جبران عقب‌ماندگی
    meaning: "سهم بردهایی که به بازیکنی می‌رسد که پیش از دور آخر عقب بوده است."
  shared_wins:
    title: بردهای مشترک
    in_sentence: بردهای مشترک
    meaning: "سهم بازی‌هایی که بدون برندهٔ یگانه تمام می‌شوند."
  margin:
    title: فاصلهٔ برد
    in_sentence: فاصلهٔ برد
    meaning: "برنده چند امتیاز از نفر دوم جلوتر است؛ در برد مشترک صفر است."
  wasted_turns:
    title: نوبت‌های هدررفته
    in_sentence: نوبت‌های هدررفته
    meaning: "سهم نوبت‌هایی که در آن‌ها اقدام شخصیت، یا کل نوبت، چیزی را عوض نکرد."
  lost_turns:
    title: نوبت‌های سوخته
    in_sentence: نوبت‌های سوخته
    meaning: "سهم شخصیت‌های بازی‌شده‌ای که نوبتشان سوخت."
  options_per_decision:
    title: گزینه‌ها
    in_sentence: گزینه‌ها
    meaning: "وقتی بازیکن بیش از یک گزینه دارد، چند گزینه دارد."
  decisions_per_game:
    title: تصمیم‌ها
    in_sentence: تصمیم‌ها
    meaning: "همهٔ بازیکنان در یک بازی روی هم چند انتخابِ چندگزینه‌ای می‌کنند."
