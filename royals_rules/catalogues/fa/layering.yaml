# Persian. This translation is model-written. The keys are explained in the English catalogue.
loading:
  not_a_variant:
    message: "\u2068{value}\u2069 یک گونه نیست"
    help: نام یک گونهٔ آماده، یک مسیر یا یک `dict` بدهید
  bad_overrides:
    message: این از کلید و مقدار ساخته نشده است
    help: "چیزی مانند `{{\"rounds\": 4}}` بدهید"
  source_and_text:
    message: هم منبع داده شده و هم متن
    help: فقط یکی را بدهید؛ `path` می‌گوید که متن کجا فرض شود
  not_text:
    message: این یک رشتهٔ متنی نیست
    help: متن YAML گونه را به شکل `str` بدهید
  path_without_text:
    message: "`path` می‌گوید که متن کجا فرض شود، ولی `text` داده نشده است"
    help: برای خواندن یک پرونده، مسیرش را در آرگومان نخست بدهید
  not_a_path:
    message: "\u2068{value}\u2069 یک مسیر نیست"
    help: یک `str` یا `Path` بدهید
  not_a_folder:
    message: "\u2068{value}\u2069 یک پوشه نیست"
    help: مسیر پوشه‌ای را بدهید که وجود دارد
  already_loaded:
    message: این گونه پیش‌تر خوانده شده، و نه در محدودهٔ آن پوشه
    help: "`within` را همان بار نخست بدهید"
  player_count:
    message: این گونه برای {count} بازیکن نیست
    help: با {allowed} بازیکن بازی کنید، یا `players` را تغییر دهید

layering:
  outside_folder:
    message: این مسیر به بیرون از پوشه‌ای می‌رود که خواندن از آن مجاز است
    help: رونوشتی از پرونده را در آن پوشه بگذارید و نام رونوشت را بنویسید
  missing_variant:
    message: چنین پرونده یا گونهٔ آماده‌ای وجود ندارد
    help: مسیر را وارسی کنید، یا `royals list` را ببینید
  bad_dict:
    message: این `dict` چیزی دارد که در پروندهٔ گونه نمی‌گنجد
    help: فقط `dict`، فهرست، متن و عدد صحیح به کار ببرید
  not_a_mapping:
    message: "هر گونه از خط‌هایی به شکل `key: value` ساخته می‌شود"
    help: "با `extends: classic` شروع کنید"
  cycle:
    message: "این پرونده‌ها هر کدام بر پایهٔ دیگری ساخته شده‌اند: \u2068{files}\u2069"
    help: یکی از آن‌ها را بر پایهٔ `classic` بسازید
    arrow: " → "
  long_chain:
    message: زنجیرهٔ `extends` حداکثر {most} حلقه دارد
    help: یکی از گونه‌های پایه را با `royals show --yaml` یک‌پارچه کنید
  missing_parent:
    message: "{name!q} نه گونهٔ آماده است و نه پرونده"
    help: نامی از `royals list` بنویسید، یا مسیری نسبت به همین پرونده
  hidden_parent:
    message: این همان گونهٔ آمادهٔ {name!q} است، نه {file!q} که کنار این پرونده است و با آن فرق دارد
    help: "برای استفاده از پروندهٔ خودتان بنویسید `extends: ./{file}`"
  nothing_to_remove:
    message: اینجا چیزی به نام {name!q} نیست که `null` حذفش کند
    help: این خط را بردارید، یا `extends` را وارسی کنید
  still_used: "آنچه را اینجا حذف می‌شود نگه دارید، یا بخشی از \u2068{file}\u2069 را هم که از آن استفاده می‌کند عوض کنید"
  unknown_rule:
    message: "{rule!q} از قانون‌های اختیاری این گونه نیست"
    has_none: این گونه قانون اختیاری ندارد، پس این گزینه را بردارید
  on_and_off:
    message: "{rule!q} هم روشن شده و هم خاموش"
    help: فقط یکی از این دو را نگه دارید
  too_many_rules:
    message: هر گونه حداکثر {most} قانون اختیاری دارد
    help: چند تا را به پروندهٔ جداگانه‌ای ببرید
  rules_overlap:
    message: وقتی هر دو روشن باشند، {rule!q} مقداری را که {earlier!q} به {path!q} داده از میان می‌برد
    help: هر فهرست جای فهرست پیشین را می‌گیرد؛ یکی را به شکل قانون ویژه بنویسید تا هر دو اثر کنند
  override:
    bad_path:
      message: این مسیرِ یک کلید نیست
      help: کلیدها را با نقطه به هم بچسبانید، مانند `market.size`
    no_item:
      message: "{path!q} مورد شمارهٔ {number} ندارد"
      help: از ۱ تا {length} بشمارید
      no_items: همهٔ فهرست را یک‌جا بدهید، مانند `turn=[take, act]`
    is_list:
      message: "{path!q} یک فهرست است"
      help: بگویید کدام موردش، مانند {example!q}
    other_step:
      message: این گام {verb!q} نیست
      help: همهٔ گام را عوض کنید، مانند {example!q}
    no_value:
      message: در {text!q} مقداری نیامده است
      help: به شکل `--set path=value` بنویسید، مانند `--set rounds=4`
    fixed_key:
      message: "`--set` نمی‌تواند {name!q} را تغییر دهد"
      help: خود پرونده را ویرایش کنید
