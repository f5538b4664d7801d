# Persian. This translation is model-written. The keys are explained in the English catalogue.
terminal:
  severity:
    error: خطا
    warning: هشدار
    note: نکته
  help: "راهنما: {help}"
  shows_at: "که آنچه را اینجا رخ می‌دهد تغییر می‌دهد:"
  short_error: "خطا: {message}؛ {help}"
  interrupted: کار نیمه‌تمام ماند.
  starting: آغاز کار
  status: "{percent}٪  {stage}"
  status_with_time: "{percent}٪  {stage}؛ حدود {left} مانده"
  seconds: "{count} ثانیه"
  minutes: "{count} دقیقه"
  took: "{seconds:.1f} ثانیه طول کشید."
  wrote: "نوشته شد: \u2068{file}\u2069"
  no_output: "خطا: نمی‌شود در خروجی استاندارد نوشت: {cause}"
  saved_later: بازی ادامه دارد و در پایان یا هنگام خروج ذخیره می‌شود.
  undone_secret: حرکت پس گرفته شد، ولی چیزی پنهان به چشم {who} رسیده بود.

commands:
  simulate:
    rows_and_json: "`--csv -` و `--json` هر دو خروجی استاندارد را می‌خواهند؛ به `--csv` یک پرونده بدهید"
  not_a_path:
    message: "\u2068{value}\u2069 نام پرونده نیست"
    help: یک رشتهٔ متنی یا مسیر بدهید
  not_variants:
    message: "\u2068{value}\u2069 یک گونه نیست"
    help: نام یک گونهٔ آماده، یک مسیر، یک پوشه یا یک `dict` بدهید، یا فهرستی از آن‌ها
  empty_folder:
    message: در این پوشه هیچ پروندهٔ گونه‌ای نیست
    help: نام این پرونده‌ها به `{endings}` ختم می‌شود
  list:
    headings:
      variant: گونه
      players: بازیکنان
      description: تفاوتش
  new:
    own_parent:
      message: پرونده نمی‌تواند بر پایهٔ خودش ساخته شود
      help: نام دیگری انتخاب کنید
    wrote: "\u2068{file}\u2069 نوشته شد. آن را ویرایش کنید و سپس این را اجرا کنید:"
  print:
    unknown_paper:
      message: "{paper!q} از اندازه‌های کاغذ نیست"
  replay:
    in_set_up:
      message: این بازی هنگام چیدن متوقف شده است
      help: آن را با `royals play --resume` ادامه دهید
    no_seat:
      message: این بازی جایگاه {seat} ندارد
      help: از ۱ تا {most} انتخاب کنید
    example_title: بازی {name}
    example_with_seat: نمونه همهٔ بازی را در بر دارد، پس `--seat` نمی‌پذیرد
  rules:
    unknown_ending:
      message: از پسوند پرونده معلوم نیست چه باید نوشته شود
      help: نام را با `.txt`، `.md`، `.html` یا `.pdf` تمام کنید
  show:
    one_form: فقط یکی از `--yaml`، `--handlers`، `--sheet` و `--json` را بدهید
    title: "{name}: {players} بازیکن، {rounds}"
    compiled: برای {players} بازیکن آماده شده است.
    switched_on: روشن
    switched_off: خاموش
    headings:
      key: کلید
      rule: قانون
      character: شخصیت
      id: شناسه
      priority: اولویت
      in_hand: ارزش در دست
      copies: تعداد
      action: اقدام
      score_card: کارت امتیاز
      value: ارزش
      start: جای آغازین
      optional_rule: قانون اختیاری
      now: اکنون
  test:
    no_examples: "\u2068{file}\u2069 هیچ نمونه‌ای ندارد."
    failed: "ناموفق: \u2068{title}\u2069"
    failure: "\u2068{place}\u2069: ناموفق: \u2068{title}\u2069: {why}"
    summary: "نمونه‌ها: {passed} موفق، {failed} ناموفق."
    summary_with_errors: "نمونه‌ها: {passed} موفق، {failed} ناموفق؛ برخی پرونده‌ها خطا دارند."
  tune:
    same_file: "`--out` و `--study` باید دو پروندهٔ جدا باشند"
    name: "{name}، تنظیم‌شده"
  validate:
    line: "\u2068{file}\u2069: {verdict}"
    valid: درست است
    schema: "\u2068{file}\u2069: طرح‌واره است و وارسی نشد"
    no_files: پرونده‌ای را برای وارسی نام ببرید
    no_repository:
      message: "`git` نمی‌تواند بگوید اینجا چه چیزی قرار است ثبت شود"
      help: این را در یک مخزن `git` اجرا کنید، یا `--commit` را بردارید
    not_added:
      message: این پرونده {file!q} را لازم دارد، که میان پرونده‌های آمادهٔ ثبت نیست
      help: آن را با `git add` بیفزایید
    error: "{count} خطا"
    warning: "{count} هشدار"
    note: "{count} نکته"
  watch:
    not_an_id:
      message: "\u2068{value}\u2069 شناسه نیست"
      help: شناسهٔ یک شخصیت، قانون ویژه یا اقدام را بدهید
    no_action:
      message: "{id!q} اقدامی ندارد که بشود منتظرش ماند"
    unknown_rule:
      message: "{id!q} نه شخصیت است، نه قانون ویژه و نه اقدام نام‌دار"
    never_happened:
      message: "{id!q} در {games:,} بازی هیچ کاری نکرد"
      help: شرطش را آسان‌تر کنید، یا `--bots random` یا `--games` بیشتری را بیازمایید
