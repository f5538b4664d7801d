# Persian. This translation is model-written. The keys are explained in the English catalogue.
# \u2066 or \u2068 and then \u2069 keep a figure, a flag or a Latin name whole in right-to-left text.
figure:
  none: –
  whole: "{value:.0f}"
  bound: "{value:z,.10g}"
  amount: "{value:z,.2f}"
  signed_amount: "{value:+z,.2f}"
  share: "{value:z.1f}"
  signed_share: "{value:+z.1f}"
  percent: "\u2066{number}٪\u2069"
  interval: "{value} ({low} تا {high})"
  interval_with_signs: "{value} ({low} تا {high})"
  too_few_games: "{value} (بازی‌ها کم است)"
  about_intervals: "عددهای درون پرانتز بازهٔ اطمینان \u2066۹۵٪\u2069 هستند."
  games: "{count:,} بازی"
  players: "{count} بازیکن"

results:
  title: "\u2068{variant}\u2069: {games}، {players} بازیکن، ربات‌های \u2068{bots}\u2069، بذر {seed}"
  fair_share: سهم عادلانه از بردها {share} است. {intervals}
  shared_wins: "بردهای مشترک: {share}"
  trainings:
    one: فقط یک گروه بازیکن آموزش دید، پس تفاوت میان آموزش‌ها در بازه‌ها نیامده است.
    other: "{count} گروه بازیکن جداگانه آموزش دیدند و تفاوت میان آن‌ها در بازه‌ها آمده است."
  cut_short: "{games} به {steps:,} گام رسید؛ چنین بازی‌ای همان‌جا تمام و امتیازشماری می‌شود."
  heading:
    seat: جایگاه
    bot: ربات
    measure: سنجه
    character: شخصیت
    wins: برد
    score: میانگین امتیاز
    picks: سهم از انتخاب‌ها
    wins_when_played: برد با بازی کردن آن

summary:
  heading: "{title}: {scope}"
  scope: "{games} با {counts} بازیکن، ربات‌های \u2068{bots}\u2069، بذر {seed}"
  scope_without_command: "{games} با {counts} بازیکن"
  scope_of_several_without_command: "{games} با هر یک از {counts} بازیکن"
  scope_of_several: "{games} با هر یک از {counts} بازیکن، ربات‌های \u2068{bots}\u2069، بذر {seed}"
  trained: "\u2068{bots}\u2069 ({count} گروه بازیکن)"
  up_to: تا {games}
  trained_up_to: "\u2068{bots}\u2069 (تا {count} گروه بازیکن)"
  details: "برای دیدن جدول‌ها \u2066`--details`\u2069 را بنویسید."
  unfinished: کار نیمه‌تمام ماند، پس فقط بخش‌های تمام‌شده آمده است.
  measures: سنجه‌ها
  own_measures: سنجه‌های شما

report:
  findings: یافته‌ها
  nothing_found: "چیزی یافت نشد: همهٔ ایرادهایی که جست‌وجو می‌شوند رد شدند."
  nothing_settled: ایرادی یافت نشد، اما برخی را هم نمی‌توان رد کرد. با بازی و آموزش بیشتر روشن می‌شود.
  not_ruled_out: نه یافت شد و نه رد شد
  seat: جایگاه {seat}
  fair_share: سهم عادلانه
  search: "\u2068{bot}\u2069 در برابر آموزش‌دیده"
  line_v_trained: بهترین ترتیب در برابر آموزش‌دیده
  line_v_adapted: بهترین ترتیب در برابر حریفان آماده
  challenger: چالشگر در برابر آموزش‌دیده
  best_lines: "بهترین ترتیب ثابتی که برای انتخاب‌ها یافت شد: {lines}."
  line: "{picks} با {players} بازیکن"
  characters: شخصیت‌ها، با {players} بازیکن
  special_rules: قانون‌های ویژه، با {players} بازیکن
  heading:
    wins: برد
    one_bot: بردهای یک ربات
    played_by: درصد بازی‌شدن
    wins_when_played: برد با بازی کردن آن
    points_gained: امتیاز به‌دست‌آمده
    idle: بی‌اثر
    picks: سهم از انتخاب‌ها
    round: دور {round}
    games_fired: بازی‌هایی که در آن‌ها اجرا شد
    times_a_game: دفعات در هر بازی

comparison:
  title: "\u2068{a}\u2069 (الف) در برابر \u2068{b}\u2069 (ب)"
  title_of_change: "\u2068{a}\u2069 (الف) در برابر تغییر (ب)"
  a: الف
  b: ب
  what_changed: چه چیزی عوض شد
  each:
    title: هر تغییر چه کرد
    about: هر تغییر با کنار گذاشتنش از گونهٔ دوم سنجیده شده است.
    item: "{change} {summary}"
    needed: نمی‌شود کنارش گذاشت، چون قواعد خطا پیدا می‌کنند.
    too_many:
      message: این دو در {count} جا فرق دارند، و حداکثر {most} تفاوت یکی‌یکی سنجیده می‌شود
      help: نسخه‌هایی را مقایسه کنید که به هم نزدیک‌ترند
  change_in_play: "{change} [در {share} از بازی‌ها]"
  impact:
    heading: سهم از بازی‌ها
    in_play: تغییر به کار آمد
    winner_changed: برنده عوض شد
    by_luck: …و در تکرارِ الف
    all: همه
  deal_shifted: "این تغییر خودِ پخش کارت‌ها را عوض می‌کند: کارت‌های دیگری رو می‌شوند، پس برنده به هر حال بارها عوض می‌شد. داوری این را در نظر گرفته است."
  unclear_at: "{metric} (با {counts})"
  about_measures: "{intervals} چون چیزهای بسیاری مقایسه می‌شوند، داوری شاهد بیشتری می‌خواهد."
  challenger: بردهای یک چالشگر
  difference: تفاوت
  played_by: درصد بازی‌شدن، با {players} بازیکن
  no_common_count:
    message: هیچ تعداد بازیکنی میان این دو مشترک نیست
    help: "\u2066`players`\u2069 را در یکی از آن‌ها عوض کنید"

details:
  score_cards: کارت‌های امتیاز، با {players} بازیکن
  about_cards: برنده‌ها معمولاً با کارت‌های بهتر بازی را تمام می‌کنند؛ این به‌تنهایی نشان نمی‌دهد که آن کارت باعث بردشان شده است.
  taken: برداشته‌شده هنگام عرضه
  wins: برد دارندگانش
  in_variant: "\u2068{variant}\u2069: {heading}"
  choices: انتخاب‌ها، با {players} بازیکن
  answer: پاسخ
  given: سهم

choice:
  first: انتخابِ {where}
  later: انتخاب شمارهٔ {number} در {where}
  of_character: اقدام {character}
  of_rule: «{name}»
  of_turn: هر نوبت
  prompted: پرسش «{prompt}»

habits:
  title: بازیکنان خوب چگونه بازی می‌کنند، با {players} بازیکن
  title_of_change: بازیکنان خوب «ب» را چگونه بازی می‌کنند، با {players} بازیکن
  the: "{name}"
  pick: "{character} ({share})"
  opening: با {picks} آغاز می‌کنند.
  opening_of_several: انتخاب‌هایشان در دور اول بیشتر {picks} است.
  in_round: "{character} را برای دور {round}"
  saved: معمولاً {characters} نگه می‌دارند.
  unplayed: تقریباً هرگز {characters} را بازی نمی‌کنند.
  cards: بیش از همه {most} را می‌خواهند و آن را در {most_share} از فرصت‌ها برمی‌دارند؛ {least} را فقط در {least_share} از فرصت‌ها.
  sure_answer: در {choice}، تقریباً همیشه «{answer}» را برمی‌گزینند ({share}).
  mixed_answer: در {choice}، پاسخشان یکسان نیست و بیش از همه «{answer}» را برمی‌گزینند ({share}).

analysis_page:
  differences: تفاوت‌ها، ب منهای الف
  with_players: با {players} بازیکن
  no_charts: "این صفحه نمودار ندارد: کشیدن نمودارها ممکن نشد، شاید به سبب محدودیت حافظه."
  about_bars: "خط‌های باریک بازهٔ اطمینان \u2066۹۵٪\u2069 هستند."
  meanings: معنای سنجه‌ها
  command: برای گرفتن دوبارهٔ همین نتیجه

chart:
  axis: {seat: جایگاه, round: دور, score: امتیاز پایانی, game: بازی}
  seats: {title: برد هر جایگاه, caption: خط‌چین سهم عادلانه است.}
  picks:
    title: انتخاب‌ها در هر دور
    title_in: "انتخاب‌ها در هر دورِ \u2068{variant}\u2069"
    caption: سهم هر شخصیت از انتخاب‌های آن دور.
  scores:
    title: پراکندگی امتیازها
    caption: سهم بازیکنانی که با هر امتیاز بازی را تمام می‌کنند؛ دو ستون کناری همهٔ امتیازهای دورتر را هم دارند.
  taken:
    title: کارت‌های امتیازِ برداشته‌شده
    caption: وقتی بازیکن میان یک کارت و کارتی دیگر حق انتخاب دارد، چقدر آن را برمی‌دارد.
  keeper_wins:
    title: برد با هر کارت امتیاز
    caption: کسانی که بازی را با آن کارت تمام می‌کنند چقدر می‌برند. خط‌چین سهم عادلانه است.
  answers: {title: "پاسخ‌ها به {choice}", caption: هر پاسخ چقدر داده می‌شود.}
  front_runner:
    title: پیشتاز ماندن
    caption: بازیکنی که پس از یک دور به‌تنهایی پیشتاز است چند بار در پایان می‌برد.
    in_match: کسی که پس از یک بازی به‌تنهایی پیشتاز است چند بار مسابقه را می‌برد.
