# Persian. This translation is model-written. The keys are explained in the English catalogue.
stepping:
  no_seat:
    message: جایگاه {seat} وجود ندارد
    help: جایگاه‌ها از ۱ تا {players} هستند
  not_on_offer:
    message: "\u2068{option}\u2069 میان گزینه‌ها نیست"
    help: "گزینه‌ها این‌ها هستند: \u2068{options}\u2069"
  game_over:
    message: "\u2068{option}\u2069 میان گزینه‌ها نیست"
    help: بازی تمام شده است

session:
  stale:
    message: از وقتی این پرسیده شد بازی جلو رفته است
    help: به پرسش کنونی پاسخ دهید
  not_asked:
    message: اکنون از کسی در جایگاه {seat} چیزی پرسیده نشده است
    help: منتظر پرسش آن جایگاه بمانید
  too_many_people:
    message: "{people} نفر در {seats} جایگاه جا نمی‌شوند"
    help: آن را کمتر یا `--players` را بیشتر کنید

stored:
  kind:
    record: بازی ضبط‌شده
    study: پروندهٔ تنظیم
    improve_study: پروندهٔ جست‌وجوی `improve`
    draft: پیش‌نویس
    history: تاریخچه
    forms: پروندهٔ فرم‌های ناتمام
    result: داوری
    paper_game: بازی کاغذی
    table: پروندهٔ میز
    guests: فهرست مهمانان
  any_kind: پروندهٔ `{kind}`
  damaged:
    message: "این {kind} آسیب دیده است: {cause}"
    help: یک {kind} بدهید که از وقتی رویالز آن را نوشته دست نخورده باشد
  other_kind:
    message: این پرونده یک {kind} از رویالز نیست
    help: یک {kind} بدهید که از وقتی رویالز آن را نوشته دست نخورده باشد
  newer:
    message: این {kind} قالب {version} دارد، ولی این نسخهٔ رویالز تا قالب {newest} را می‌خواند
    help: نسخهٔ تازه‌تری از رویالز نصب کنید
  breaks_off: متن JSON آن در خط {line} ناتمام می‌ماند
  unreadable: متن JSON آن خوانده نمی‌شود
  no_format: "`format` ندارد"
  bad_format: "`format` آن باید عدد صحیحی بدون نقل‌قول باشد، مانند {newest}"
  bad_old: آنچه را قالب {version} باید داشته باشد ندارد
  wrong_part: "`{part}` نادرست است"
  missing_part: بخشی از آن نیست
  record:
    impossible_move: حرکت {number} با قانون‌های آن شدنی نیست
    bad_rules: در قانون‌هایش، {cause}
    edited: قانون‌هایش ویرایش شده، یا ترتیب کلیدهایشان عوض شده است
    too_many_people: آدم‌هایش از جایگاه‌ها بیشترند
    wrong_scores: حرکت‌هایش به امتیازهایش نمی‌رسند

scripted:
  setup: چیدن بازی
  round: دور {number}
  end: پایان بازی
  decision: "{who} {what} (گزینه‌ها: `{options}`)"
  choice: انتخاب بازیکن {seat}
  random: انتخاب تصادفی
  from_zone: از `{zone}`
  yes_or_no: میان بله و نه
  of_a: برای تعیین {question}
  question:
    pick: شخصیتِ این دور
    card: کارت
    player: بازیکن
    number: عدد
    character: شخصیت
    label: گزینه
    shuffle: ترتیب کارت‌ها
    tie: برندهٔ تساوی
  for_rule: "{what} در گام {verb!q} از {rule!q}"
  over_early: بازی پیش از دور {number} تمام شده است
  not_at_end: در `end` پاسخ نوشته شده، ولی بازی به پایان نرسیده است
  unused_entries: موردهای `{list}` بیش از آن است که بازی به کار برد
  no_zone: "{zone!q} از جاهای روی میز نیست؛ جاهای روی میز این‌ها هستند: {zones}"
  too_few: در {zone!q} فقط {copies} کارت {kind!q} هست
  none_held: در {zone!q} هیچ کارت {kind!q} نیست
  misspelt: در {zone!q} هیچ کارت {kind!q} نیست؛ منظورتان {meant!q} بود؟
  picks_needed: "{phase}: `play` باید برای هر یک از {seats} جایگاه یک مورد داشته باشد"
  missing_answer: "{phase}: این پرسش بی‌پاسخ مانده است: {decision}"
  wrong_answer: "{phase}: {answer!q} نمی‌تواند پاسخ این پرسش باشد: {decision}"
  nothing_to_play: "{phase}: بازیکن {seat} چیزی برای بازی کردن ندارد، پس بنویسید `null`"
  missing_pick: "{phase}: این انتخاب جا افتاده است: {decision}؛ انتخاب‌های هر جایگاه را به شکل فهرست بنویسید"
  too_many_picks: "{phase}: بازیکن {seat} در این دور انتخاب دیگری ندارد"
  unknown_zone: "جای کارتی به نام {zone!q} وجود ندارد: {help}"
  eliminated: "{phase}: بازیکن {seat} از بازی بیرون رفته است، پس بنویسید `null`"
  unused_answers: "{phase}: دیگر چیزی پرسیده نشد، ولی {answers} باقی ماند"
  shuffle_size: "{phase}: برای این بُر زدنِ `{zone}` باید هر {size} کارتش را بنویسید"
  expects_nothing: "`expect` خالی است، پس این نمونه چیزی را نمی‌سنجد"
  differs: "{differences}"
  difference: "`{name}`: انتظار {expected} بود، ولی نتیجه {actual} شد"
  value: "`{value}`"
  undecided: «نامعلوم، چون بازی تمام نشده است»
  no_counter: «چنین شمارنده‌ای نیست»
  problem: "{message} ({help})"
  nobody_picks: "{phase}: در این بازی کسی شخصیت انتخاب نمی‌کند، پس `play` را بردارید؛ کارتی که یک گام بازی می‌کند یک پاسخ است"
  end_of_match: در مسابقه، پاسخ‌های پایان هر بازی همراه پاسخ‌های دور آخر آن می‌آیند

adapter:
  render_mode:
    message: "\u2068{mode}\u2069 از حالت‌های نمایش نیست"
    help: "`ansi`، `human` یا `None` را به کار ببرید"
  no_agent:
    message: "عاملی به نام \u2068{agent}\u2069 وجود ندارد"
    help: "یکی از این‌ها را به کار ببرید: \u2068{agents}\u2069"
  observer:
    message: این نوع مشاهده فراهم نیست
    help: همهٔ دید یک بازیکن را بخواهید، یا بخش همگانی یا خصوصی آن را بدون حافظه

solution:
  title: "{variant}: {players} بازیکن، {states}، {iterations}"
  states: "{count:,} وضعیت اطلاعاتی"
  iterations: "{count:,} تکرار"
  nash_conv: "`NashConv` برابر {gain:.4f} است: همهٔ جایگاه‌ها روی‌هم با تغییر بازی خودشان همین‌قدر سود می‌برند."
  not_converged: این هنوز تعادل نیست؛ شاید `--iterations` بیشتر کمک کند.
  many_players: با بیش از دو بازیکن همگرایی تضمین نمی‌شود، و تعادل‌های دیگر شاید ارزش‌های دیگری داشته باشند.
  headings:
    seat: جایگاه
    value: ارزش
    share: سهم از بردها
    market: در بازار
    of_seat: جایگاه {seat}
  opening: گشایش
  opens_with: جایگاه {seat} با {mix} شروع می‌کند.
  share: "{option} {share}"
  too_large:
    message: این بازی {size} وضعیت دارد، و `solve` تا {most:,} وضعیت را می‌پذیرد
    help: بیشترشان از {remedy}؛ `duel` نمونهٔ کوچکی است
  about: حدود {number:,.0f}
  power_of_ten: حدود ۱۰ به توان {digits:.0f}
  remedy:
    shuffle: "بُر زدن‌ها می‌آیند: کارت‌ها یا نوع‌هایشان را کمتر کنید"
    pick: "انتخاب شخصیت‌ها می‌آیند: دورها یا شخصیت‌ها را کمتر کنید"
    card: "انتخاب کارت‌ها می‌آیند: بازار را کوچک‌تر یا دورها را کمتر کنید"
    other: "انتخاب‌های درون اقدام‌ها می‌آیند: گزینه‌هایشان را کمتر کنید"
    fewer_players: "{remedy}، و `--players 2` را بیازمایید"
