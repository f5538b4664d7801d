# Persian. This translation is model-written. The keys are explained in the English catalogue.
printing:
  page: "{page} از {pages}"
  other_rules: قانون‌ها و امتیازشماری
  see_rulebook: ادامه در دفترچهٔ قانون‌ها.
  no_backs: "برای چاپ پشت کارت‌ها \u2066--backs\u2069 را بیفزایید."
  markers: "نشانگرهای تازه: {markers}."
  images: "{count} کارت برای {players} بازیکن، با ۳۰۰ نقطه در اینچ. شمار نسخه‌های هر تصویر در \u2066copies.txt\u2069 آمده است."
  tts:
    summary: "{count} کارت برای {players} بازیکن."
    how: "در \u2066Tabletop Simulator\u2069 برای هر برگه \u2066Objects > Components > Custom > Deck\u2069 را انتخاب کنید. \u2066Unique Backs\u2069 و \u2066Sideways\u2069 را خاموش بگذارید و این‌ها را وارد کنید:"
    sheet: Face {face}, Back {back}, Width {width}, Height {height}, Number {number}
  warning:
    overflow: "هشدار: متن «{name}» جا نمی‌شود؛ آغازش روی کارت می‌آید و بقیه به دفترچهٔ قانون‌ها ارجاع داده می‌شود. متن کوتاه‌تری بنویسید یا کارت بزرگ‌تری انتخاب کنید."
    long_name: "هشدار: نام یا عدد «{name}» با ریزترین حروف هم جا نمی‌شود و بریده شده است. آن را کوتاه‌تر کنید."
    no_art: "هشدار: متن «{name}» جایی برای تصویرش نمی‌گذارد. متن کوتاه‌تری بنویسید یا کارت بزرگ‌تری انتخاب کنید."
    no_flavor: "هشدار: متن داستانی «{name}» جا نمی‌شود و چاپ نشده است. آن را کوتاه‌تر کنید یا کارت بزرگ‌تری انتخاب کنید."
    no_bleed: "هشدار: \u2066Tabletop Simulator\u2069 همهٔ کارت را نشان می‌دهد، پس برگه‌ها حاشیهٔ برش ندارند."
  unknown_size:
    message: "{size!q} از اندازه‌های کارت نیست"
    help: بنویسید `poker`، `bridge`، `mini` یا `tarot`، یا پهنا و بلندی را به میلی‌متر بدهید، مانند `70x70`
  size_range:
    message: اندازهٔ کارت نمی‌تواند {size!q} باشد
    help: هر ضلع را به میلی‌متر و از {least} تا {most} بدهید
  bleed_range:
    message: حاشیهٔ برش نمی‌تواند {bleed!q} باشد
    help: آن را به میلی‌متر و از ۰ تا {most} بدهید؛ چاپخانه‌ها معمولاً ۳ می‌خواهند
  unknown_format:
    message: "{format!q} از قالب‌های کارت نیست"
    help: بنویسید `pdf`، `png` یا `tts`
  not_pdf:
    message: کارت‌ها در قالب PDF نوشته می‌شوند، مگر آنکه `--format` چیز دیگری بگوید
    help: نام را با `.pdf` تمام کنید، یا `--format png` یا `--format tts` را بیفزایید و پوشه‌ای را نام ببرید
  needs_folder:
    message: "`--format {format}` پوشه‌ای از تصویرها می‌نویسد، و این به نام پرونده می‌ماند"
    help: پوشه‌ای را نام ببرید، مانند `cards`
  unwritable_folder:
    message: "نمی‌شود در این پوشه نوشت: {cause}"
    help: مسیر دیگری انتخاب کنید
  not_a_folder: پرونده‌ای با همین نام هست
  read_only: فقط‌خواندنی است
  blank: چیزی در آن دیده نمی‌شود
  cannot_draw:
    message: "{name!q} را نمی‌شود کشید: \u2068{cause}\u2069"
    help: آن را در یک برنامهٔ طراحی باز کنید و به شکل SVG ساده یا PNG ذخیره کنید
