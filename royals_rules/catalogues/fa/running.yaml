# Persian. This translation is model-written. The keys are explained in the English catalogue.
bot:
  not_a_spec:
    message: "\u2068{value}\u2069 ربات نیست"
    help: یک نام بدهید، یا خود کلاس را به‌جای نمونه‌ای از آن
  unknown:
    message: رباتی به نام {name!q} وجود ندارد
    help: "{usages} یا `module:Class` را به کار ببرید"
  in_record:
    message: بازی ضبط‌شده از ربات پایتونی {name!q} نام می‌برد، و بازی ضبط‌شده هیچ‌وقت کدی را بار نمی‌کند
    help: با `--bots` بگویید چه کسی بازی کند
  count:
    message: "{count} ربات نام برده شده است"
    help: از ۱ تا {most} ربات نام ببرید
  takes_nothing: پس از نامش چیزی ننویسید
  simulations: از ۱ تا {most:,} شبیه‌سازی بدهید، مانند `mcts:500`
  training_games: از ۱ تا {most:,} بازی برای یادگیری بدهید، مانند `trained:200000`، یا برای تعداد معمول چیزی ننویسید
  trainings:
    message: باید از ۱ تا {most} باشد، نه {number}
    help: عددی در همین بازه انتخاب کنید
  line: برای هر انتخاب یک شخصیت نام ببرید، مانند `line:{example}`
  not_a_character: شخصیتی به نام {name!q} وجود ندارد؛ {suggestion}
  not_importable:
    message: "{module!q} بار نمی‌شود: \u2068{error}\u2069"
    help: "{file!q} را در همین پوشه بگذارید و مطمئن شوید که اجرا می‌شود"
  no_class:
    message: در {module!q} کلاس رباتی به نام {name!q} نیست
    help: متد `choose(self, view, options)` را به آن بدهید
  raised:
    message: "در بازی {game} با بذر {seed}، ربات `{name}` این خطا را داد: \u2068{error}\u2069"
    help: ربات را درست کنید
  illegal:
    message: در بازی {game} با بذر {seed}، ربات `{name}` پاسخ `{answer}` را داد
    help: "یکی از گزینه‌ها را برگردانید: \u2068{options}\u2069"

cluster:
  a_worker: یکی از کارگرها
  the_scheduler: زمان‌بند
  worker_at: "کارگرِ \u2068{address}\u2069"
  same_release: روی زمان‌بند و همهٔ کارگرها یک نسخه از رویالز را نصب کنید
  no_royals:
    message: "{machine} رویالز \u2068{ours}\u2069 را ندارد"
  other_royals:
    message: "{machine} رویالز \u2068{theirs}\u2069 را دارد، ولی نسخهٔ اینجا \u2068{ours}\u2069 است"
  other_dask:
    message: "{machine} نسخهٔ \u2068{theirs}\u2069 از `dask` را دارد، ولی این رایانه نسخهٔ \u2068{ours}\u2069 را"
    help: همه‌جا یک نسخه از `dask` را نصب کنید، مثلاً با `pip install "dask[distributed]=={ours}"`
  other_bot:
    message: "`{module}` در یکی از کارگرها با `{file}` در اینجا فرق دارد"
    help: پرونده‌های رباتتان را روی همهٔ کارگرها بگذارید و هنگام اجرا به آن‌ها دست نزنید
  scheduler_lacks_royals:
    message: زمان‌بند رویالز را ندارد
  bot_not_found:
    message: "یکی از کارگرها نمی‌تواند ربات شما را بار کند: \u2068{error}\u2069"
    help: ماژول آن را در مسیر همهٔ کارگرها بگذارید
  bot_not_sendable:
    message: ربات شما را نمی‌شود برای کارگرها فرستاد
    help: کلاسش را در سطح بالای یک ماژول تعریف کنید
  no_scheduler:
    message: هیچ زمان‌بندی در `{address}` پاسخ نمی‌دهد
    help: یکی را با `dask scheduler` راه بیندازید و نشانی‌اش را بدهید، مانند `tcp://127.0.0.1:8786`
  no_workers:
    message: زمان‌بند هیچ کارگری ندارد
    help: چند کارگر با `dask worker {address}` راه بیندازید، با همان نسخهٔ `dask` که اینجاست
  workers_left:
    message: همهٔ کارگرها رفته‌اند
    help: آن‌ها را دوباره با `dask worker {address}` راه بیندازید و اجرا را تکرار کنید
  scheduler_lost:
    message: ارتباط با زمان‌بندِ `{address}` قطع شد
    help: آن را با کارگرهایش دوباره راه بیندازید و اجرا را تکرار کنید
  failed:
    message: "خوشه از کار افتاد: \u2068{error}\u2069"
    help: گزارش کار زمان‌بند را ببینید
