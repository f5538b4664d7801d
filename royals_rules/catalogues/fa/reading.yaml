# Persian. This translation is model-written. The keys are explained in the English catalogue.
spelling:
  character: "{name} (`U+{number}`)"
  names:
    tab: نویسهٔ جهش (تَب)
    control character: نویسهٔ کنترلی
    no-break space: فاصلهٔ نشکن
    left single quotation mark: نقل‌قول تکیِ چپ
    right single quotation mark: نقل‌قول تکیِ راست
    left double quotation mark: نقل‌قول دوتاییِ چپ
    right double quotation mark: نقل‌قول دوتاییِ راست
    left-pointing double angle quotation mark: گیومهٔ باز
    right-pointing double angle quotation mark: گیومهٔ بسته
    zero width non-joiner: نیم‌فاصله
  unicode_name: نویسهٔ `{name}`
  curly_quote:
    message: "در {text!q} گیومه یا نقل‌قول خمیده هست: {character}"
    help: آن را بردارید، یا نقل‌قول ساده (`"`) بگذارید
  missing_space:
    message: در {text!q} پس از دونقطه یک فاصله جا افتاده است
    help: بنویسید {mended!q}

reading:
  control_character:
    message: در این خط یک {character} هست که چاپ‌شدنی نیست
    help: آن را پاک کنید، یا خط را از نو بنویسید
  too_deep:
    message: این پرونده بیش از {most} لایه تودرتو است
    help: گام‌های درونی را به `actions` ببرید
  too_many_values:
    message: این پرونده، با باز کردن ارجاع‌ها، بیش از {most:,} مقدار دارد
    help: کوتاهش کنید، یا ارجاع کمتری به کار ببرید
  second_document:
    message: از اینجا سند دومی شروع می‌شود
    help: "`---` بالا را بردارید، یا بقیه را به پروندهٔ جداگانه‌ای ببرید"
  tag:
    message: "{tag!q} یک برچسب YAML است و خوانده نمی‌شود"
    help: آن را بردارید؛ متنی را که با `!` شروع می‌شود میان دو `"` بگذارید، و در شرط‌ها به‌جای `!` بنویسید `not`
  unknown_alias:
    message: "{alias!q} به چیزی ارجاع می‌دهد که بالاتر از آن کامل نوشته نشده است"
    help: اصل را با {anchor!q} علامت بزنید، یا این متن را میان دو `"` بگذارید
  empty_item:
    message: این مورد خالی است
    help: مورد را پس از `-` بنویسید، یا خط را بردارید
  bad_key:
    message: این نمی‌تواند کلید باشد
    help: پیش از دونقطه نامی بنویسید؛ اگر `null` است یا کروشه و آکولاد دارد، آن را میان دو `"` بگذارید
  duplicate_key:
    message: "{name!q} دو بار آمده است، در خط‌های {first} و {second}"
    help: یکی را نگه دارید، یا آن دو را یکی کنید
  bad_merge:
    message: "`<<` فقط کلید و مقدار می‌پذیرد"
    help: "بنویسید `<<: *name`"
  refused_character:
    message: متن نویسه‌ای دارد که YAML نمی‌پذیرد
    help: آن را از نو بنویسید
  empty_file:
    message: پرونده خالی است
    help: "با `extends: classic` شروع کنید"
  odd_indentation:
    message: تورفتگی این خط با {character} ساخته شده است
    help: برای تورفتگی فاصلهٔ معمولی بگذارید
  odd_after_dash:
    message: پس از `-` {character} آمده است
    help: به‌جایش یک فاصلهٔ معمولی بگذارید
  code_fence:
    message: این خطِ نشانه‌ها از یک گفت‌وگو یا صفحهٔ وب همراه متن آمده است
    help: این خط و جفتش را بردارید
  cut_expression:
    message: در YAML این عبارت سر ویرگولِ پس از {text!q} بریده می‌شود
    help: "عبارت را میان دو `\"` بگذارید، مانند `{{amount: \"max(1, 2)\"}}`"
  decimal_comma:
    message: اینجا عدد صحیح لازم است، نه {text!q}
    help: آن را گرد کنید
  missing_value:
    message: پس از {name!q} چیزی نیامده است
    help: مقداری به آن بدهید؛ برای حذف چیزی که از گونهٔ پایه آمده، بنویسید `null`
    after_comma: اگر دنبالهٔ متنِ پیش از ویرگول است، همهٔ آن متن را میان دو `"` بگذارید
  stray_colon:
    message: دونقطه جایی آمده که نباید بیاید
    help: این کلید را با کلیدهای کنارش هم‌تراز کنید، یا متنی را که دونقطه دارد میان دو `"` بگذارید
  open_quote:
    message: نقل‌قولی باز شده و بسته نشده است
    help: نشانهٔ پایان نقل‌قول را بگذارید
  open_brace:
    message: این `{{` بسته نشده، یا درونش ویرگولی جا افتاده است
    help: آن را با `}}` ببندید و میان موردهایش `,` بگذارید
  open_bracket:
    message: این `[` بسته نشده، یا درونش ویرگولی جا افتاده است
    help: آن را با `]` ببندید و میان موردهایش `,` بگذارید
  no_colon:
    message: "این خط به شکل `key: value` نیست"
    help: پس از کلید یک دونقطه و یک فاصله بگذارید
  escape:
    message: میان دو `"`، نشانهٔ `\` معنای ویژه‌ای دارد
    help: متن را میان دو `'` بگذارید، یا در مسیرها `/` بنویسید
  bad_start:
    message: مقدار نمی‌تواند با این نویسه شروع شود
    help: مقدار را میان دو `"` بگذارید
  bad_anchor:
    message: مقدار نمی‌تواند با `*` یا `&` شروع شود
    help: مقدار را میان دو `"` بگذارید
  stray_dash:
    message: "`-` جایی آمده که فهرست نمی‌تواند شروع شود"
    help: فهرست را از خط تازه‌ای شروع کنید
  no_value:
    message: اینجا مقداری جا افتاده است
    help: مقدار را بنویسید، یا ویرگول یا کروشهٔ اضافی را بردارید
  out_of_step:
    message: این با خط‌های بالا جور درنمی‌آید
    help: آن را با خط‌های کنارش هم‌تراز کنید؛ مقداری که با نقل‌قول یا کروشه شروع شود باید با همان هم تمام شود
