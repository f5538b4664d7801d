# Persian. This translation is model-written. The keys are explained in the English catalogue.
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

suggestion:
  did_you_mean: منظورتان {name!q} بود؟
  use: "{names} را به کار ببرید"
  remove: آن را بردارید
  and_more: "{first} و {count} مورد دیگر"

input:
  too_large:
    message: پرونده از {megabytes} مگابایت بزرگ‌تر است
    help: مطمئن شوید که پروندهٔ درستی را داده‌اید
  folder:
    message: این یک پوشه است
    help: یکی از پرونده‌های درونش را نام ببرید
  device:
    message: این یک دستگاه یا لولهٔ داده است، نه پرونده
    help: پروندهٔ ذخیره‌شده‌ای را نام ببرید
  missing:
    message: چنین پرونده‌ای وجود ندارد
    help: مسیر را وارسی کنید
  unreadable:
    message: "پرونده خوانده نمی‌شود: {cause}"
    help: مسیر و اجازه‌های دسترسی‌اش را وارسی کنید
  not_utf8:
    message: پرونده متنی نیست که با UTF-8 ذخیره شده باشد
    help: "آن را با UTF-8 ذخیره کنید (در `Notepad`: نخست `Save As` و سپس `Encoding`)"

output:
  unwritable:
    message: "پرونده نوشته نمی‌شود: {cause}"
    help: مسیر دیگری انتخاب کنید، یا این ایراد را برطرف کنید
  kept:
    message: "{fault}؛ به‌جایش با نام {file!q} نگه داشته شد"
    help: از همان پرونده استفاده کنید، یا وقتی پروندهٔ قبلی در هیچ برنامه‌ای باز نبود نامش را عوض کنید
  is_input:
    message: این پرونده از ورودی‌های همین فرمان است و از دست می‌رود
    help: نام دیگری انتخاب کنید؛ `--force` هیچ‌وقت روی ورودی نمی‌نویسد
  link_loop: پیوندهایش دور خودشان می‌چرخند
  not_a_file: پوشه یا دستگاه است
  no_folder: پوشه‌اش وجود ندارد
  read_only: پوشه‌اش فقط‌خواندنی است
  exists:
    message: این پرونده از پیش وجود دارد
    help: نام دیگری انتخاب کنید، یا `--force` را بیفزایید

system_error:
  EACCES: اجازهٔ دسترسی نیست
  EPERM: این کار مجاز نیست
  ENOENT: چنین پرونده یا پوشه‌ای وجود ندارد
  ENOTDIR: بخشی از مسیر پوشه نیست
  EISDIR: این یک پوشه است
  ENOSPC: دیسک جای خالی ندارد
  EROFS: دیسک فقط‌خواندنی است
  ENAMETOOLONG: نام پرونده بیش از اندازه بلند است
  ELOOP: پیوندهایش دور خودشان می‌چرخند
  unknown: "سیستم می‌گوید «\u2068{words}\u2069»"

place:
  cell: "\u2068{file}\u2069، ردیف {row}، ستون \u2068{column}\u2069"

json:
  comment:
    message: در JSON نمی‌شود یادداشت نوشت
    help: این یادداشت را بردارید
  trailing_comma:
    message: در JSON پیش از کروشه یا آکولادِ پایانی ویرگول نمی‌آید
    help: این ویرگول را بردارید
  broken:
    message: پرونده از اینجا دیگر JSON درستی نیست
    help: همین‌جا یا کمی پیش‌تر دنبال ویرگول، دونقطه، کروشه یا نقل‌قولِ جاافتاده بگردید

argument:
  players:
    message: "\u2066{text!q}\u2069 تعداد بازیکنان را نمی‌گوید"
    help: "یک عدد، فهرستی مانند \u2066`2,4`\u2069 یا بازه‌ای مانند \u2066`2-6`\u2069 بنویسید"
  not_whole:
    message: "\u2068{value}\u2069 عدد صحیح نیست"
    help: یک `int` بدهید
  below_one:
    message: باید دست‌کم ۱ باشد، نه {number}
    help: آن را بیشتر کنید
  seed:
    message: بذر از ۰ تا {most} است
    help: عددی در همین بازه انتخاب کنید
  language:
    message: برای `{language}` ترجمه‌ای وجود ندارد
  no_wheel:
    message: این کار `{package}` را لازم دارد که برای {computers} بستهٔ آماده ندارد، پس در افزونهٔ `{extra}` نیامده است
    help: از رایانهٔ دیگری استفاده کنید، یا `pip install {package}` را بیازمایید که شاید کامپایلر بخواهد
    intel_mac: مک‌های اینتلی
    windows_arm: ویندوز روی ARM
  missing_extra:
    message: این کار افزونهٔ `{extra}` را لازم دارد
    help: "در پوشهٔ برنامه این را اجرا کنید: `pip install \".[{extra}]\"` (یا `pipx install --force \".[{extra}]\"`)"
