# Persian. This translation is model-written. The keys are explained in the English catalogue.
schema:
  wanted:
    whole: یک عدد صحیح
    formula: یک عدد یا عبارت
    fixed: یک عدد، یا عبارتی از `players` و پارامترها
    decimal: یک عدد یا درصد
    path: مسیری مانند `characters.queen`
    flag: "`true` یا `false`"
    id: یک شناسه
    player: یک بازیکن (مانند `me` یا `opponent`)
    zone: یک جای کارت (مانند `market` یا `me.pile`)
    text: متن
    card: شناسهٔ یک کارت
    character: شناسهٔ یک شخصیت
    answer: یک پاسخ
    seat: یک جایگاه (مانند `p1`)
    rule: شناسهٔ یک قانون
    override: "`path=value`"
    picture: مسیر یک تصویر
    color: یک رنگ
    sheet: مسیر یک کاربرگ
    column: یکی از کلیدهای کارت
    parent: نام یک گونهٔ آماده یا یک مسیر
    step: "یک گام (مانند `take` یا `gain: 2`)"
    named_card: نامی که با `as` به کارتی داده شده
    card_count: یک عدد، یک عبارت یا `all`
    list: یک فهرست (هر موردش {item})
    mapping: چند کلید و مقدار (برای هر {key}، {item})
    record: چند کلید و مقدار (با کلیدهایی مانند {keys})
    empty: بدون مقدار
    either: "{first}، یا {second}"
    count: یک عدد، یا یک نوع کارت
    values: یک عدد، یا بازه‌ای مثل `3..35`
  given:
    list: یک فهرست
    mapping: چند کلید و مقدار
    nothing: "`null`"
  mapping_key:
    id: شناسه
    title: عنوان
    figure: سنجه
    language: زبان
  record:
    counter: یک شمارنده
    measure: یک سنجهٔ دلخواه
    aim: یک هدف
    sheet: یک کاربرگ
    zone: یک جای کارت
    score_card: یک کارت امتیاز
    character: یک شخصیت
    trigger: یک قانون ویژه
    bonus: یک پاداش
    swap_side: یک طرفِ `swap`
    round: یک دور
    example: یک نمونه
    optional_rule: یک قانون اختیاری
    variant: یک گونه
    option: یک گزینه
    action: یک اقدام نام‌دار
    phase: یک مرحله
    majority: یک برتری
  required:
    file: مسیر کاربرگ، نسبت به پوشهٔ همین پرونده.
    priority: جای آن در ترتیب نوبت‌ها؛ عدد کمتر زودتر بازی می‌کند.
    when: رویدادی که آن را به کار می‌اندازد.
    do: گام‌هایی که اجرا می‌کند.
    expect: آنچه در پایان باید برقرار باشد.
    changes: کلیدهایی که تغییر می‌دهد.
  this: این
  wrong_type:
    message: "{subject} باید {wanted} باشد، نه {given}"
    help: "آن را این‌طور بنویسید: {wanted}"
    mapping_help: "هر کدام را در خطی جدا و با تورفتگی، به شکل «{key}: …» بنویسید و پیش از آن `-` نگذارید"
  not_whole:
    message: اینجا عدد صحیح لازم است، نه {text!q}
    help: عددی مانند `2` یا `-1` بنویسید
    range_help: "عددی مانند `2` یا `-1` بنویسید؛ بازهٔ تعداد بازیکنان به شکل `{{min: {low}, max: {high}}}` نوشته می‌شود"
  bad_id:
    message: "{text!q} نمی‌تواند شناسه باشد"
    help: فقط حرف، رقم و `_` به کار ببرید و با حرف شروع کنید
    example_help: فقط حرف، رقم و `_` به کار ببرید و با حرف شروع کنید، مانند {example!q}
  out_of_range:
    message: "{subject} باید از {low:,} تا {high:,} باشد، نه {number:,}"
    help: عددی در همین بازه انتخاب کنید
  not_the_number:
    message: "{subject} باید {low} باشد، نه {number:,}"
    help: همان عدد را بنویسید
  newer_format: این پرونده نسخهٔ تازه‌تری از رویالز را لازم دارد
  unknown_value:
    message: "{word!q} از گزینه‌های {name!q} نیست"
  cut_by_comment:
    message: بقیهٔ خط، یعنی {rest!q}، یادداشت به حساب آمد و خوانده نشد
    help: همهٔ متن را میان دو `"` بگذارید، یا اگر یادداشت است پس از `#` فاصله بگذارید
  bad_language:
    message: "{name!q} کد هیچ زبانی نیست"
    help: کدی مانند `en` یا `fa` بنویسید؛ متنی را که دونقطه دارد میان دو `"` بگذارید
  unknown_key:
    message: "{name!q} از کلیدهای {record} نیست"
    further_in: جایش درونی‌تر است، زیر {homes}؛ تورفتگی‌اش را وارسی کنید
  no_id:
    message: این‌ها کلیدهای {record} هستند که هنوز {key} ندارد
    help: آن‌ها را با تورفتگی زیر خطی جدا بگذارید، مانند `my_rule:`
  missing_key:
    message: "{subject} باید {keys} داشته باشد"
    help: "`{name}` را بیفزایید: {meaning}"
  or_misspelt: منظورتان {name!q} بود؟ اگر نه، {otherwise}
