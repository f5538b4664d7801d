# Persian. This translation is model-written. The keys are those of en/tuning.yaml.
tuning:
  title: "\u2068{variant}\u2069: {trials} با {counts} بازیکن، بذر {seed}"
  trials: "{count:,} آزمایش"
  goal: "هدف: {aims}."
  raise: بالا بردن {metric}
  lower: پایین آوردن {metric}
  reach: رساندن {metric} به {target}
  distance: فاصله از {target}
  result: نتیجه
  as_a_whole: کل این تغییر
  verdict:
    unchecked: کار نیمه‌تمام ماند، پس بهترین نتیجهٔ تا اینجا با دست‌های تازه وارسی نشده است.
    nothing_better: هیچ‌یک از آزمایش‌ها آشکارا بهتر از قواعد کنونی نبود.
    ranges_are_worse: قواعد کنونی، که بیرون از این بازه‌ها هستند، از بهترین گزینهٔ درون آن‌ها بهترند.
    worse: در وارسی با دست‌های تازه، این تغییر بدتر از قواعد کنونی درآمد. قواعد را همان‌طور نگه دارید.
    held: بهبود با دست‌های تازه هم برقرار ماند.
    did_not_hold: بهبود با دست‌های تازه تأیید نشد، پس شاید از شانس باشد. با `--games` بیشتر روشن می‌شود.
    did_not_hold_trained: >-
      بهبود با دست‌های تازه و بازیکنان کاملاً آموزش‌دیده تأیید نشد، پس شاید از شانس باشد.
      با `--trainings` و `--games` بیشتر روشن می‌شود.
  about_table: میانگین روی تعدادهای بازیکنان. {intervals}
  before: پیش از تغییر
  after: پس از تغییر
  bad_goal:
    no_way:
      message: این هدف نه جهتی دارد و نه مقداری
      help: بنویسید `max:METRIC` یا `min:METRIC` یا `METRIC=VALUE`، مانند `min:shared_wins`
    way_and_target:
      message: این هدف هم جهت دارد و هم مقدار
      help: یکی را نگه دارید، مانند `max:comeback` یا `comeback=40%`
    not_a_number:
      message: پس از `=` عددی نیامده است
      help: عددی مانند `0.5` یا `50%` بنویسید
    not_a_share:
      message: "{name!q} درصد نیست"
      help: نشانهٔ `%` را بردارید
    share_out_of_range:
      message: "{name!q} نمی‌تواند چنین مقداری داشته باشد"
      help: عددی از ۰ تا ۱ یا یک درصد بنویسید، مانند `0.5` یا `50%`
    out_of_range:
      message: "{name!q} نمی‌تواند چنین مقداری داشته باشد"
      help: عددی از ۰ تا {most:,} بنویسید
    twice: {message: "{name!q} دو بار آمده است", help: یکی را نگه دارید}
  bad_range:
    no_range:
      message: بازه‌ای از عددهای صحیح داده نشده است
      help: بنویسید `path=LOW..HIGH`، مانند `characters.queen.hand_value=0..4`
    nothing:
      message: چیزی برای تغییر دادن نیست
      help: یک بازه بیفزایید، مانند `--vary rounds=2..4`
    not_a_pair:
      message: "{value} یک جفت عدد نیست"
      help: کمترین و بیشترین مقدار را بدهید، مانند `(0, 4)`
    not_a_range:
      message: "{low}..{high} بازه نیست"
      help: عدد کوچک‌تر را اول بیاورید، و هیچ‌کدام از {limit:,} فراتر نرود
    locked: {message: این مسیر در گونهٔ بازی قفل شده است, help: نخست آن را از `locked` بردارید}
    twice: {message: این مسیر دو بار آمده است, help: یکی را نگه دارید}
  other_study:
    message: این جست‌وجو با {difference} ساخته شده است
    help: همان فرمانی را اجرا کنید که آن را آغاز کرد، یا به `--study` پروندهٔ تازه‌ای بدهید
    rules: قواعد یا هدف‌هایی دیگر
    vary: بازه‌های دیگری برای `--vary`
    goal: هدف دیگری برای `--goal`
    no_flag: "فرمانی بدون `--{flag}`"
    flag: "`--{flag} {value}`"
  trial_without_score: آزمایشی که قواعدش درست است نتیجه‌ای ندارد
  trial_out_of_range: یکی از آزمایش‌ها بیرون از بازه‌هاست
