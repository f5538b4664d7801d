studio:
  title: استودیوی رویالز
  language_name: فارسی
  locale: fa-IR
  running: استودیو در این نشانی باز است، برای فایل‌های {folder}. برای بستنش Ctrl-C را بزنید.
  kept_out: این نشانیِ استودیوی در حال اجرا نیست. نشانی‌ای را باز کنید که `royals studio` چاپ کرد. متن ذخیره‌نشدهٔ شما محفوظ است.
  problem_line: "{cause}؛ {help}"
  starting: در حال آغاز…
  progress: "{percent}٪"
  progress_with_time: "{percent}٪، حدود {left} مانده"
  stop: توقف
  go_on: ادامه
  close: بستن
  cancel: انصراف
  done: تأیید
  undo: واگرد
  screens:
    label: بخش‌ها
    library: کتابخانه
    workshop: کارگاه
    verdict: داوری
    table: میز
    print: چاپ
    choose_first: نخست یک گونه را باز کنید
  engine:
    loading: موتور بازی آماده می‌شود
    part: بخش {part} از {parts}. بار اول روی هم حدود یک دقیقه طول می‌کشد.
    stopped: موتور بازی آماده نیست، پس هنوز نمی‌توان بازی کرد.
  file:
    save: ذخیره
    saved: ذخیره شد
    bundled: همراه برنامه
    not_saved: ذخیره نشد، چون فایل در جای دیگری تغییر کرده است.
    reloaded: فایل در جای دیگری تغییر کرد و اکنون متن تازه‌اش را می‌بینید.
    conflict: "{name} در جای دیگری تغییر کرده است و شما اینجا تغییرهای ذخیره‌نشده دارید."
    gone: "{name} جابه‌جا یا پاک شده است."
    both_kept: هر کدام را انتخاب کنید، متن دیگر میان نسخه‌ها، در بخش داوری، می‌ماند.
    show_theirs: نمایش متن کنونی فایل
    keep_mine: متن من رویش ذخیره شود
    take_theirs: متن فایل به کار برود
    write_again: دوباره نوشته شود
    trouble: "{name} مشکلی دارد، پس شاید کار ذخیره‌نشده نگه داشته نشود."
  broken:
    older_cards: متن خطا دارد، پس این کارت‌ها مال پیش از آن خطا هستند.
    no_cards: متن خطا دارد. پس از درست شدنش کارت‌ها دیده می‌شوند.
    go_back: بازگشت به آخرین متن سالم
    older_rules: متن خطا دارد، پس این بخش با قانون‌های پیش از آن خطا کار می‌کند.
    no_rules: متن خطا دارد، پس قانونی در دست نیست.
    mend: در کارگاه درستش کنید

  library:
    heading: قانون خانگی‌تان خوب از آب درمی‌آید؟
    about: کارتی را عوض کنید، بگذارید بازیکنان کارآزموده هزاران بار امتحانش کنند، سپس بازی و چاپش کنید.
    new: ساختن گونهٔ تازه
    own: گونه‌های شما
    bundled: گونه‌های همراه برنامه
    empty: هنوز گونه‌ای در {folder} نیست. از روی یکی از گونه‌های زیر بسازید.
    has_errors: این فایل خطا دارد. برای درست کردنش آن را باز کنید.
    open: باز کردن
    start: ساختن از روی این
    start_title: ساختن از روی {name}
    start_about: فایلی از آنِ خودتان می‌گیرید که فقط تغییرهای شما را نگه می‌دارد.
    name: نام گونهٔ شما
    usual_name: گونهٔ من
    create: ساختن
    starter_comment: اینجا فقط تفاوت‌ها می‌آیند. بقیه از گونهٔ پایه گرفته می‌شود.
    cannot_open: این گونه باز نمی‌شود
    back: بازگشت به کتابخانه

  workshop:
    bundled: گونهٔ همراه برنامه دست‌نخورده می‌ماند. برای تغییرش، گونهٔ خودتان را بسازید.
    start_own: ساختن از روی این
    tabs: {cards: کارت‌ها, rules: قانون‌ها, recipes: دستورهای آماده}
    kinds: {character: شخصیت‌ها, score: کارت‌های امتیاز, reference: کارت‌های راهنما}
    add: {character: افزودن شخصیت, score: افزودن کارت امتیاز}
    change_card: تغییر {name}
    copies: {one: ۱ برگ, other: "{count} برگ"}
    mend_first: نخست خطای متن را درست کنید، یا به آخرین متن سالم برگردید.
    text: فایل
    text_about: لازم نیست اینجا چیزی بنویسید. برای بیرون رفتن با صفحه‌کلید، Esc و سپس Tab را بزنید.
    text_label: متن YAML این گونه
    line: خط {line}
    more_problems: و {count} مورد دیگر.
    changes: تفاوت‌ها با {baseline}
    no_changes: هنوز هیچ. برای تغییر یک کارت، رویش بزنید.
    examples: "نمونه‌ها: {passed} درست، {failed} نادرست"
    passed: "درست: "
    failed: "نادرست: "
    nothing_to_judge: قانونی را عوض کنید تا خودبه‌خود همین‌جا داوری شود.
    see_figures: دیدن عددها
    see_verdict: دیدن دلیل‌ها
  card:
    new: {character: شخصیت تازه, score: کارت امتیاز تازه}
    change: {character: تغییر شخصیت, score: تغییر کارت امتیاز}
    add: افزودن کارت
    remove: حذف کارت
    looks: ظاهر
    no_art: بدون تصویر
    upload: بارگذاری
    bad_upload: فایلی از نوع PNG، JPEG یا SVG و حداکثر {megabytes} مگابایت انتخاب کنید.
    own_color: انتخاب رنگ
    usual_color: رنگ معمول
    has_own_text: این کارت متن دلخواه دارد که با گام‌هایش عوض نمی‌شود. آن را زیر «گزینه‌های بیشتر» می‌یابید.
  rules:
    optional: قانون‌های اختیاری
    title_and_description: نام و توضیح
    not_applied: این تغییر هنوز انجام نشده است، چون قانون‌ها با آن کار نمی‌کنند.
  recipes:
    about: قانون‌های آماده. روی یکی بزنید تا ببینید چه چیزی را عوض می‌کند.
    for_whom: برای کدام شخصیت
    would_change: این‌ها عوض می‌شوند
    nothing: گونهٔ شما همهٔ این‌ها را دارد.
    does_not_fit: این دستور به گونهٔ شما نمی‌خورد.
    insert: افزودن
    inserted: دستور به گونهٔ شما افزوده شد.
  form:
    less: یکی کمتر
    more: یکی بیشتر
    other: چیز دیگر…
    named: "آن که \u2068{name}\u2069 نام دارد"
    whose: "\u2068{name}\u2069"
    character_of: شخصیت {whose}
    more_options: گزینه‌های بیشتر
    item: "{list}، {number}"
    number: "{number}"
    add: افزودن
    add_step: افزودن گام
    remove: حذف
    move_up: بردن به بالا
    new_name: نام مورد تازه
    which_step: این گام چه می‌کند؟
    groups:
      cards: کارت‌ها
      points: امتیاز
      players: بازیکنان و نوبت‌ها
      choices: انتخاب‌ها
      flow: شرط، تکرار و بقیه

  verdict:
    heading: خوب از آب درآمد؟
    players: داوری با
    every_count: "{counts} بازیکن (کندتر)"
    labels: {better: بهتر, worse: بدتر, mixed: آمیخته, no-change: بدون تفاوت, unclear: نامعلوم}
    shaky: "{verdict}، اما با تردید"
    none_yet: هنوز بدون داوری
    early: عددهای اولیه، هنوز بدون داوری
    about_early: این عددها از بازیکنانی با تمرین کوتاه آمده‌اند. ممکن است هنوز بسیار تغییر کنند، حتی بیش از آنچه بازه‌هایشان می‌گوید؛ پس با آن‌ها داوری نکنید.
    legend: «الف» یعنی {baseline}. «ب» گونهٔ شماست، چنان‌که اکنون هست.
    steps:
      early: گرفتن عددهای اولیه
      verdict: رسیدن به داوری
      faults: جست‌وجوی ایرادها و چاره‌ها
    stopped:
      early: بررسی متوقف است.
      verdict: بررسی متوقف است.
      faults: جست‌وجوی ایرادها و چاره‌ها متوقف است.
    settle: اجرای آزمون بلندتر
    no_change_yet: هنوز تغییری برای داوری نیست.
    about_no_change: تا آن هنگام، بازیکنان در همین بازی دنبال ایراد می‌گردند.
    to_workshop: رفتن به کارگاه
    faults: ایرادهای بازی کنونی و آنچه می‌توان آزمود
    practise: وارسی با تمرین بیشتر
    apply: این تغییر انجام شود
    applied: تغییر در گونهٔ شما انجام شد و دارد داوری می‌شود.
    charts: نمودارها
    tables: همهٔ عددها
  versions:
    heading: نسخه‌های آزموده
    about: یکی را سنجاق کنید تا تغییرهای بعدی با آن مقایسه شوند.
    title: نسخهٔ {number}
    now: اکنون
    first: چنان‌که نخستین بار اینجا باز شد.
    set_aside: متنی که کنار گذاشته شد.
    parent: گونهٔ پایه
    scope: در برابر {against}، با {players} بازیکن
    go_back: بازگشت به این
    went_back: به نسخهٔ {number} برگشتید.
    pin: سنجاق
    unpin: برداشتن سنجاق

  table:
    heading: سر میز بنشینید
    seats: سر میز
    people: چند نفر آدم‌اند
    count_of_people: "{count} نفر"
    ways:
      alone: {title: بازی با ربات‌ها, about: "نخست قانون‌های شما را تمرین می‌کنند و فقط چیزی را می‌بینند که یک بازیکن می‌بیند.", start: بازی}
      together: {title: بازی با دوستان, about: "همین صفحه را دست‌به‌دست کنید. جاهای خالی را ربات‌ها پر می‌کنند.", start: بازی با هم}
      watch: {title: تماشای ربات‌ها, about: "یک بازی را گام‌به‌گام و با کارت‌های رو دنبال کنید.", start: تماشا}
    preparing: ربات‌ها قانون‌های شما را تمرین می‌کنند
    older_rules: این بازی با همان قانون‌هایی پیش می‌رود که با آن‌ها آغاز شد. بازی تازه تغییرهای شما را خواهد داشت.
    round: دور {round} از {rounds}
    set_up: پیش از دور اول
    you: "{who} (شما)"
    playing: شخصیت این دور
    empty: خالی
    buried: "{name}، که می‌دانید پایین‌تر است"
    story: ماجرا تا اینجا
    number: عدد شما
    hint: مشورت
    hint_is: "ربات کارآزموده به احتمال زیاد این را انتخاب می‌کرد: {option}"
    pass: صفحه را به {who} بدهید
    pass_about: تا آن هنگام فقط چیزی دیده می‌شود که همه‌تان می‌دانید.
    sit: من {who} هستم
    play_again: یک بازی دیگر
    new_game: بازی تازه
    leave: ترک بازی
    leave_title: این بازی را ترک می‌کنید؟
    leave_about: بازی تمام نشده است. برای نگه داشتنش، انصراف بدهید و نخست ذخیره‌اش کنید.
    save: ذخیرهٔ بازی
    saved: بازی با نام {name} ذخیره شد.
    add_example: افزودن به نمونه‌ها
    example_title: بازی {number} سر میز
    example_added: «{title}» اکنون میان نمونه‌هاست. برای ماندنش فایل را ذخیره کنید.
    line: گام {line} از {lines}
    back: قبلی
    next: بعدی
    next_round: دور بعد
    to_end: تا پایان

  print:
    heading: سر میز ببریدش
    cards: {title: کارت‌ها, about: "برگه‌هایی برای بریدن، با نشانگرها و صفحهٔ امتیاز.", get: دریافت کارت‌ها}
    rulebook: {title: دفترچهٔ قانون‌ها, about: "همهٔ قانون‌ها به زبان ساده، با یک دور نمونه.", get: دریافت دفترچه}
    report: {title: گزارش, about: "یافته‌ها و نمودارها، در صفحه‌ای برای نگه داشتن یا فرستادن.", get: دریافت گزارش}
    verdict: {get: دریافت داوری}
    players: کافی برای
    paper: کاغذ
    papers: {a4: A4, letter: Letter}
    size: اندازهٔ کارت
    sizes:
      poker: پوکر، {width} در {height} میلی‌متر
      bridge: بریج، {width} در {height} میلی‌متر
      mini: کوچک، {width} در {height} میلی‌متر
      tarot: تاروت، {width} در {height} میلی‌متر
    backs: پشت کارت‌ها هم چاپ شود
    only_changed: فقط کارت‌های تازه و تغییرکرده
    about_changed: اگر یک دست {parent} دارید.
    making: ساختن فایل

  errors:
    bundled: {message: گونه‌های همراه برنامه هرگز بازنویسی نمی‌شوند, help: در کتابخانه از روی آن گونهٔ خودتان را بسازید}
    bundled_folder: {message: این پوشهٔ گونه‌های همراه برنامه است, help: استودیو را در پوشه‌ای از آنِ خودتان باز کنید}
    no_variant: {message: این فایلِ یک گونه نیست, help: "فایلی با پسوند `.yaml`، `.yml` یا `.json` انتخاب کنید که پنهان نباشد"}
    put_aside: {message: "یکی از فایل‌های خود استودیو به کار نمی‌آید: {cause}", help: "با نام {file} نگه داشته شد"}
    from_rule: {message: "{name!q} با قانون اختیاری {rule!q} می‌آید", help: "برای حذفش، آن قانون را در بخش قانون‌ها خاموش کنید"}
    other_rules: {message: قانون‌ها از آغاز این بازی تغییر کرده‌اند, help: "بازی تازه‌ای بکنید و آن را بیفزایید"}
    failed: {message: "کار از حرکت ایستاد: {cause}", help: "دوباره امتحان کنید، یا این گام را با خط فرمان انجام دهید"}
    process_ended: فرایندش پایان یافت، شاید از کمبود حافظه
    port_in_use: {message: "درگاه {port} اشغال است", help: "`--port` را ننویسید تا درگاهی آزاد انتخاب شود"}
    port_refused: {message: "درگاه {port} به کار نمی‌آید: {cause}", help: "`--port` را ننویسید تا درگاهی آزاد انتخاب شود"}
