# Persian. This translation is model-written. The keys are explained in the English catalogue.
direction: rtl
digits: "۰۱۲۳۴۵۶۷۸۹"
number_marks: "٫٬−٪"
sentence: "{clause}."
brackets: "({inner})"
points: امتیاز
list:
  space: " "
  comma: "، "
  semicolon: "؛ "
  and: "{first} و {last}"
  or: "{first} یا {last}"
  range: "{first} تا {last}"

whose: {me: خود, relative: او, other: "{who}"}
names:
  card: آن کارت
  player: آن بازیکن
  actor: جابه‌جاکننده
  owner: صاحب اندوخته
  this: این کارت
  holder: دارنده
  target: هدف
  attacker: مهاجم
  asked: پاسخ‌دهنده
  taker: پذیرنده
  bidder: پیشنهاددهنده
  chosen_card: همان کارت
  chosen_player: بازیکن انتخاب‌شده
  chosen_number: عدد انتخاب‌شده
  chosen_character: شخصیت انتخاب‌شده
  quoted: «{name}»
zones:
  deck: دسته
  market: بازار
  discard: دورریز
  reserve: ذخیره
  pile: اندوختهٔ {whose}
  hand: دست {whose}
  played: شخصیت‌های روشدهٔ {whose}
  used: شخصیت‌های مصرف‌شدهٔ {whose}
  packet: بستهٔ {whose}
  table: "{name}"
  player: «{name}» {whose}
value:
  players: تعداد بازیکنان
  round: شمارهٔ دور
  rounds: تعداد دورها
  me: خود بازیکن
  left: نفر سمت چپ
  right: نفر سمت راست
  lead: سردست
  opponent: یک حریف
  anyone: یک بازیکن دلخواه
  owner: صاحب آن
  everyone: همهٔ بازیکنان
  opponents: حریفان
  characters: "{name}"
  score_cards: "{name}"
  table_counter: مقدار {name}
  counter: موجودی {name} {whose}
  score: امتیاز {whose}
  points: نشانگر امتیاز {whose}
  seat: شمارهٔ جایگاه {whose}
  character: شخصیت {whose}
  priority: اولویت {whose}
  position: شمارهٔ نوبت {whose}
  value: ارزش {a}
  "+": "{a} به‌علاوهٔ {b}"
  "-": "{a} منهای {b}"
  "*": "{a} ضرب در {b}"
  "//": "{a} تقسیم بر {b} (گرد به پایین)"
  "%": باقی‌ماندهٔ تقسیم {a} بر {b}
  negate: قرینهٔ {a}
  abs: قدر مطلق {a}
  min: کوچک‌ترینِ {values}
  max: بزرگ‌ترینِ {values}
  if: "{a} (اگر {condition}) وگرنه {b}"
  only_if: "{a}، اگر {condition}"
  truth: ۱ (اگر {condition}) وگرنه ۰
cards:
  count: تعداد کارت‌های{filter} در {among}
  kinds: تعداد نوع‌های کارت در {among}
  total: مجموع ارزش کارت‌ها در {among}
  highest: بالاترین ارزش در {among}
  lowest: پایین‌ترین ارزش در {among}
  total_of: مجموعِ «{measure}» برای همهٔ کارت‌ها در {among}
  highest_of: بیشترین «{measure}» میان کارت‌ها در {among}
  lowest_of: کمترین «{measure}» میان کارت‌ها در {among}
players:
  count: تعداد {among}{filter}
  total: مجموع امتیاز {among}
  highest: بیشترین امتیاز {among}
  lowest: کمترین امتیاز {among}
  total_of: مجموعِ «{measure}» برای {among}
  highest_of: بیشترین «{measure}» میان {among}
  lowest_of: کمترین «{measure}» میان {among}
filter:
  card: " (به شرط آنکه {condition})"
  player: " (به شرط آنکه {condition})"
  whose: " که {condition}"
  tag: " با نشان {tag}"
  "==": " {kind}"
  "!=": " به‌جز {kind}"
  worth: " با ارزش {amount}"
compare:
  "==": برابر با {b}
  "!=": غیر از {b}
  "<": کمتر از {b}
  ">": بیشتر از {b}
  "<=": حداکثر {b}
  ">=": دست‌کم {b}
# Conditions always follow "if" or "provided that", so they are in the subjunctive.
truth:
  always: همیشه
  never: هیچ‌گاه
  and: "{a} و {b}"
  or: "{a} یا {b}"
  compare: "{a} {comparison} باشد"
  round: دور {number} باشد
  last_round: دور آخر باشد
  same: {is: "{a} همان {b} باشد", is_not: "{a} همان {b} نباشد"}
  tag: {is: "{a} نشان {tag} داشته باشد", is_not: "{a} نشان {tag} نداشته باشد"}
  protected: {is: "{a} در امان باشد", is_not: "{a} در امان نباشد"}
  acted: {is: "{a} نوبتش را آغاز کرده باشد", is_not: "{a} نوبتش را آغاز نکرده باشد"}
  holds: {is: "در {zone} کارت{filter} باشد", is_not: "در {zone} هیچ کارت{filter} نباشد"}
  number: {is: "{a} صفر نباشد", is_not: "{a} صفر باشد"}

picks:
  named: "{card} را"
  all: همهٔ کارت‌ها{filter} را از {zone}
  choose: {one: "یک کارت{filter} به انتخاب خود از {zone}", other: "{count} کارت{filter} به انتخاب خود از {zone}"}
  chosen_by: {one: "یک کارت{filter} به انتخاب {by} از {zone}", other: "{count} کارت{filter} به انتخاب {by} از {zone}"}
  random: {one: "یک کارت تصادفی{filter} از {zone}", other: "{count} کارت تصادفی{filter} از {zone}"}
  highest: {one: "باارزش‌ترین کارت{filter} را از {zone}", other: "{count} کارتِ باارزش‌تر{filter} را از {zone}"}
  lowest: {one: "کم‌ارزش‌ترین کارت{filter} را از {zone}", other: "{count} کارتِ کم‌ارزش‌تر{filter} را از {zone}"}
  top: {one: "کارت رویی{filter} را از {zone}", other: "{count} کارت رویی{filter} را از {zone}"}
  newest: {one: "تازه‌ترین کارت{filter} را از {zone}", other: "{count} کارتِ تازه‌تر{filter} را از {zone}"}
amounts:
  points: "{count} امتیاز"
  counter: "{count} {name}"
steps:
  then: "، سپس "
  and_then: "؛ سپس "
  then_by: "، و پس از آن "
  called: "{clause} (نامش را {names} بگذارید)"
  nothing: کاری نمی‌کند
  n: چند
  where_n: "{clause} (به اندازهٔ {value})"
  move: "{cards} به {target} می‌برد"
  take: "{cards} برمی‌دارد"
  draw: "{cards} می‌کشد"
  steal: "{cards} می‌دزدد"
  give: "{cards} به {target} می‌دهد"
  discard: "{cards} دور می‌اندازد"
  peek: "{cards} (از میان آن‌هایی که ندیده است) پنهانی می‌بیند"
  swap: "{first} و {second} برمی‌دارد و جایشان را عوض می‌کند"
  swap_all: همهٔ {first} را با همهٔ {second} عوض می‌کند
  swap_anyone: دو اندوختهٔ دلخواه و از هر کدام یک کارت انتخاب می‌کند و جای آن دو کارت را عوض می‌کند
  swap_opponent: اندوختهٔ دو حریف و از هر کدام یک کارت انتخاب می‌کند و جای آن دو کارت را عوض می‌کند
  shuffle: "{zone} را بُر می‌زند"
  gain: {me: "{amount} می‌گیرد", other: "به {who} {amount} می‌دهد", table: "{number} واحد به {name} می‌افزاید"}
  lose: {me: "{amount} از دست می‌دهد", other: "از {who} {amount} کم می‌کند", table: "{number} واحد از {name} کم می‌کند"}
  set: {me: "«{name}» خود را روی {number} می‌گذارد", other: "«{name}» {whose} را روی {number} می‌گذارد", table: "{name} را روی {number} می‌گذارد"}
  protect: {me: تا پایان دور در امان است, other: "{who} را تا پایان دور در امان نگه می‌دارد"}
  cancel: {me: نوبتش را از دست می‌دهد, other: "نوبت {who} را می‌سوزاند"}
  eliminate: {me: از بازی بیرون می‌رود, other: "{who} را از بازی بیرون می‌کند"}
  take_lead: سردست می‌شود
  end_game: این دور را دور آخر می‌کند
  act: {me: اقدام شخصیت خود را انجام می‌دهد, other: "اقدام {character} را انجام می‌دهد"}
  choosing: {choose: "{thing} انتخاب می‌کند", random: "به قید قرعه {thing} تعیین می‌کند", by: "از {by} می‌خواهد {thing} انتخاب کند"}
  choose_player:
    opponents: یک حریف{filter}
    everyone: یک بازیکن{filter}
    most: "{who} با بیشترین «{measure}»"
    least: "{who} با کمترین «{measure}»"
    most_score: "{who} با بیشترین امتیاز"
    least_score: "{who} با کمترین امتیاز"
  choose_card: "{cards} نشان می‌کند"
  choose_number: عددی از {low} تا {high}
  choose_character: یک شخصیت{filter}
  one_of: "یکی را انتخاب می‌کند: {options}"
  option: «{label}» ({steps})
  may: اگر بخواهد، {steps}
  if: اگر {condition}، {then}
  if_else: اگر {condition}، {then}، وگرنه {otherwise}
  for_each: {everyone: "برای هر بازیکن{filter}، {steps}", opponents: "برای هر حریف{filter}، {steps}"}
  repeat: {one: "یک بار {steps}", other: "{count} بار {steps}"}
  do: «{name}» را انجام می‌دهد
  show: "{cards} به همه نشان می‌دهد"
  show_to: "{cards} فقط به {target} نشان می‌دهد"
  show_me: "{cards} به‌تنهایی می‌بیند"
  pass:
    left: از همه می‌خواهد هم‌زمان همهٔ {zone} را به نفر سمت چپ بدهند
    right: از همه می‌خواهد هم‌زمان همهٔ {zone} را به نفر سمت راست بدهند
  each_their_own: "از {who} می‌خواهد به نوبت این کار را برای خودش بکند: {steps}"
  again_and_again: بارها و بارها {steps}
  until: "{clause}؛ اما پیش از هر بار، اگر {condition}، دست نگه می‌دارد"
  stop: تکرار را تمام می‌کند
  face_down: "{clause} (به پشت)"
  counts_as:
    take: "{clause} (این کار برداشتن به شمار می‌آید)"
    draw: "{clause} (این کار کشیدن به شمار می‌آید)"
    steal: "{clause} (این کار دزدی به شمار می‌آید)"
    discard: "{clause} (این کار دور انداختن به شمار می‌آید)"
  known_as: "{who} ({name})"
  each: {everyone: "هر بازیکن{filter}", opponents: "هر حریف{filter}"}
  ask: "از {who} می‌خواهد یکی از این‌ها را انتخاب کند و خود آن را انجام می‌دهد: {options}"
  offer:
    plain: به نوبت از {who} بله یا نه می‌پرسد تا یکی ({name}) بله بگوید
    quoted: به نوبت از {who} می‌پرسد «{question}» تا یکی ({name}) بله بگوید
    taken: "{asking}؛ اگر کسی بله گفت، {steps}"
    or_else: "{asking}؛ اگر کسی بله گفت، {steps}؛ اگر هیچ‌کس نگفت، {otherwise}"
  bid:
    all: از {who} می‌خواهد پنهانی عددی از {low} تا {high} پیشنهاد بدهد و «{name}» هر پیشنهاددهنده را روی عدد او می‌گذارد
    some: از {who} می‌خواهد پنهانی عددی از {low} تا {high} پیشنهاد بدهد و «{name}» هر پیشنهاددهنده را روی عدد او و مال دیگران را روی صفر می‌گذارد
  prevent: جلوی آن را می‌گیرد
  later: "{when}، {steps}"
  protect_for: {me: "{rounds} دور (با احتساب همین دور) در امان است", another: "{who} را {rounds} دور (با احتساب همین دور) در امان نگه می‌دارد"}
  shift_priority:
    lower: فقط برای رو شدن بعدی شخصیت‌ها، {amount} واحد از اولویت {whose} کم می‌کند
    raise: فقط برای رو شدن بعدی شخصیت‌ها، {amount} واحد به اولویت {whose} می‌افزاید
    add: فقط برای رو شدن بعدی شخصیت‌ها، به اندازهٔ {amount} به اولویت {whose} می‌افزاید
  revalue:
    kind: ارزش هر {kind} را از این پس برابر {worth} می‌کند
    like: ارزش هر کارتِ هم‌نوع با {kind} را از این پس برابر {worth} می‌کند
aims:
  quoted: «{verb}» را انجام دهد
  move: کارتی را جابه‌جا کند
  take: کارتی بردارد
  draw: کارتی بکشد
  steal: کارتی بدزدد
  give: کارتی بدهد
  discard: کارتی را دور بیندازد
  peek: کارتی را پنهانی ببیند
  show: کارتی را نشان دهد
  swap: کارت عوض کند
  shuffle: کارت‌ها را بُر بزند
  gain: به امتیاز یا موجودی بیفزاید
  lose: از امتیاز یا موجودی کم کند
  set: امتیاز یا موجودی را روی عددی بگذارد
  cancel: نوبتی را بسوزاند
  eliminate: بازیکنی را بیرون کند
  shift_priority: اولویتی را تغییر دهد
next_events:
  before_market: پیش از پر شدن بعدی بازار
  round_start: پیش از انتخاب بعدی شخصیت‌ها
  reveal: هنگام رو شدن بعدی شخصیت‌ها
  round_end: بار بعد که دوری تمام شود
  game_end: وقتی بازی تمام شود
holder_events:
  named:
    card_lost: وقتی بازیکنی (جابه‌جاکننده) کارتی را از {pile} بیرون می‌برد
    card_gained: وقتی بازیکنی (جابه‌جاکننده) کارتی را به {pile} می‌برد
  unnamed:
    card_lost: وقتی کارتی از {pile} بیرون برده می‌شود
    card_gained: وقتی کارتی به {pile} برده می‌شود
events:
  setup: پیش از دور نخست
  before_market: در هر دور پیش از پر شدن بازار
  round_start: در هر دور پیش از انتخاب شخصیت‌ها
  reveal: هنگام رو شدن شخصیت‌ها
  round_end: در پایان هر دور
  game_end: در پایان بازی
  card_lost: وقتی بازیکنی (جابه‌جاکننده) کارتی را از اندوخته‌ای بیرون می‌برد
  card_gained: وقتی بازیکنی (جابه‌جاکننده) کارتی را به اندوخته‌ای می‌برد
  targeted: وقتی {attacker} {who} را نشانه می‌گیرد تا {aims}
  targeted_at_all: وقتی {attacker} {who} را نشانه می‌گیرد
  attacker: {named: بازیکن دیگری (مهاجم), unnamed: بازیکن دیگری}

rules:
  rounds: "{count} دور"
  deal:
    identical: هر بازیکن یک سری کامل از شخصیت‌ها را در دست می‌گیرد.
    shuffled: "سری‌های شخصیت را (تعداد: {sets}) با هم بُر بزنید و به هر بازیکن {count} کارتِ پنهان بدهید؛ بقیه به پشت در ذخیره می‌ماند."
    none: "به کسی دست داده نمی‌شود. سری‌های شخصیت را (تعداد: {sets}) بُر بزنید و به پشت در ذخیره بگذارید."
    draft: "سری‌های شخصیت را (تعداد: {sets}) با هم بُر بزنید و به هر بازیکن بسته‌ای از {count} کارتِ پنهان بدهید؛ بقیه به پشت در ذخیره می‌ماند. همه هم‌زمان و پنهانی یک کارت از بسته را برای دست خود نگه می‌دارند و بقیه را به نفر سمت چپ می‌دهند، تا کارتی نماند."
  piles:
    all: هر بازیکن کارت‌های امتیازی را که جمع می‌کند به رو جلوی خود می‌گذارد؛ این «اندوختهٔ» اوست.
    owner: هر بازیکن کارت‌های امتیازی را که جمع می‌کند به پشت جلوی خود می‌گذارد؛ این «اندوختهٔ» اوست و فقط خودش می‌تواند آن را ببیند.
  market:
    fill: "{count} کارت از دسته رو کنید؛ این‌ها «بازار» هستند."
    top_up: بازار را از دسته پر کنید تا {count} کارت داشته باشد.
    add: "{count} کارت از دسته به بازار اضافه کنید."
    varies: "{sentence} تعدادشان برابر است با {value}."
  leftovers:
    bottom: کارت‌های مانده در بازار زیر دسته می‌روند.
    shuffle: کارت‌های مانده در بازار با دسته بُر می‌خورند.
    discard: کارت‌های مانده در بازار دور انداخته می‌شوند.
    stay: کارت‌های مانده در بازار همان‌جا می‌مانند.
    accumulate: کارت‌های مانده در بازار همان‌جا می‌مانند و انباشته می‌شوند.
  picks:
    secret: هر کس پنهانی یک شخصیت از دستش انتخاب می‌کند و همه با هم رو می‌کنند.
    open: از سردست و در جهت ساعت‌گرد، هر بازیکن یک شخصیت از دستش انتخاب و رو می‌کند.
  picked: {one: یک شخصیت, other: "{count} شخصیت"}
  several_picks:
    secret: هر کس پنهانی {characters} از دستش انتخاب می‌کند و همه با هم رو می‌کنند. هر شخصیت به بازیکنش نوبتی جداگانه می‌دهد.
    open: از سردست و در جهت ساعت‌گرد، هر بازیکن یک شخصیت از دستش انتخاب و رو می‌کند، و این می‌چرخد تا هر کس {characters} انتخاب کرده باشد. هر شخصیت به بازیکنش نوبتی جداگانه می‌دهد.
  order:
    lowest: هر بازیکن بر پایهٔ {keys} نوبت می‌گیرد؛ عدد کمتر زودتر.
    highest: هر بازیکن بر پایهٔ {keys} نوبت می‌گیرد؛ عدد بیشتر زودتر.
    mixed: هر بازیکن بر پایهٔ {keys} نوبت می‌گیرد.
    lowest_key: "{key} (عدد کمتر زودتر)"
    highest_key: "{key} (عدد بیشتر زودتر)"
    none: همهٔ بازیکنان در ترتیب نوبت برابرند.
  ties:
    clockwise: در تساوی، نوبت از سردست و ساعت‌گرد است.
    counterclockwise: در تساوی، نوبت از سردست و پادساعت‌گرد است.
    random: در تساوی، نوبت با قرعه تعیین می‌شود.
    cancel: بازیکنانی که مساوی‌اند همگی نوبتشان را از دست می‌دهند.
  lead:
    fixed: بازیکن اول سردست است.
    rotate: در آغاز بازیکن اول سردست است و پس از هر دور سردستی به نفر سمت چپ می‌رسد.
  turn: هر بازیکن در نوبت خود {steps}.
  long_turn: "هر بازیکن در نوبت خود چنین می‌کند: {steps}."
  winner: {highest: بیشترین مجموع برنده است., lowest: کمترین مجموع برنده است.}
  tiebreak: در مجموعِ برابر، هر بازیکن با {keys} سنجیده می‌شود و عدد بیشتر می‌برد؛ اگر باز هم برابر باشند در برد شریک‌اند.
  no_tiebreak: بازیکنانی که مجموع برابر دارند در برد شریک‌اند.
  teams: بازیکنان {teams} تیم می‌شوند و یک‌درمیان دور میز می‌نشینند؛ هم‌تیمی‌ها حریف هم نیستند و امتیازهایشان جمع می‌شود.
  cannot_win:
    player: بازیکن اگر {condition} نمی‌تواند ببرد، مگر آنکه همه چنین باشند.
    team: بازیکن اگر {condition} از برد محروم است. تیمی که همهٔ بازیکنانِ در بازی‌اش محروم باشند نمی‌تواند ببرد، مگر آنکه همه محروم باشند.
  anyone_can_win: کسی از برد محروم نیست.
  no_teams: هر کس برای خودش بازی می‌کند.
  bonus: "پاداش «{name}» برای هر بازیکن: {value}."
  counter:
    player: هر بازیکن حساب «{name}» خود را نگه می‌دارد؛ در آغاز {start}.
    table: حساب «{name}» را برای کل میز نگه دارید؛ در آغاز {start}.
  zone:
    player: هر بازیکن جایی به نام «{name}» برای {holds} دارد {seen}.
    table: روی میز جایی به نام «{name}» برای {holds} هست {seen}.
    score_cards: کارت‌های امتیاز
    characters: شخصیت‌ها
    all: که کارت‌هایش به رو هستند
    owner: که فقط خودش آن را می‌بیند
    nobody: که کارت‌هایش به پشت هستند
    scores: کارت‌های آن در امتیاز او حساب می‌شوند.
  action: "هر کس «{name}» را انجام دهد چنین می‌کند: {steps}."
  trigger:
    plain: "{when}، {who} {steps}"
    plain_if: "{when}، {who} اگر {condition}، {steps}"
    long: "{when}، {who} چنین می‌کند: {steps}"
    long_if: "{when}، {who} اگر {condition} چنین می‌کند: {steps}"
  who: {each: هر بازیکن, lead: سردست, owner: صاحب اندوخته, holder: دارنده, target: هدف, any_target: کسی (هدف)}
  on_card: "{card} ({rule})"
  carried: "{whereabouts}: {rule}"
  while:
    hand: تا وقتی در دست است
    pile: تا وقتی در اندوخته است
    played: در دوری که بازی می‌شود
    used: تا وقتی مصرف‌شده است
    player: تا وقتی در «{name}» بازیکنی است
    table: تا وقتی در {zone} است
  must_play: بازیکن اگر {condition}، باید آن را بازی کند.
  must_always_play: در نخستین فرصت باید بازی شود.
  card_bonus: "پاداش دارنده در پایان بازی: {value}."
  character: اولویت {priority}، ارزش در دست {value}.
  score_card: ارزش {value}.
  no_action: اقدامی ندارد.
  playable: فقط وقتی بازی می‌شود که {condition}.
  tags: "نشان: {tags}."

bots: {trained: آموزش‌دیده, challenger: چالشگر, random: تصادفی, greedy: حریص, mcts: جست‌وجوگر, line: ازپیش‌تعیین‌شده}
answers: {"yes": بله, "no": نه, unseen: یک کارت پنهان}
tell:
  title: "{name}: {players} بازیکن، بذر {seed}"
  title_bots: "{title}، ربات‌های {bots}"
  title_game: "{title}، بازی {number}"
  # In words, as a digit would run into the number or the card that follows it.
  seats: {1: بازیکن اول, 2: بازیکن دوم, 3: بازیکن سوم, 4: بازیکن چهارم, 5: بازیکن پنجم, 6: بازیکن ششم, 7: بازیکن هفتم, 8: بازیکن هشتم}
  actor: "{who} ({character})"
  valued: "{name} ({value})"
  hidden: {one: یک کارت پنهان, other: "{count} کارت پنهان"}
  none: هیچ
  label: «{name}»
  under_rule: "{rule}: {sentence}"
  round: دور {number}
  round_led: دور {number}، با سردستیِ {who}
  to_hand: "دست {who}: {cards}"
  to_market: "در بازار رو می‌شود: {cards}"
  to_deck: "در بازار ماند و به دسته برمی‌گردد: {cards}"
  to_discard: "در بازار ماند و دور انداخته می‌شود: {cards}"
  is_shuffled: "{source} بُر می‌خورد"
  picks: "{who} پنهانی {character} را انتخاب می‌کند"
  picks_openly: "{who} {character} را رو می‌کند"
  reveal: "شخصیت‌ها به ترتیب نوبت: {order}"
  shows: "{who} با {character}"
  shows_in_vain: "{who} با {character} (نوبتش می‌سوزد)"
  sits_out: "{who} این دور بازی نمی‌کند"
  takes: "{who} {cards} را از بازار برمی‌دارد"
  draws: "{who} {cards} را از دسته می‌کشد"
  steals: "{who} {cards} را از {other} می‌دزدد"
  gives: "{who} {cards} را به {other} می‌دهد"
  discards: "{who} {cards} را دور می‌اندازد"
  moves: "{who} {cards} را از {source} به {target} می‌برد"
  exchanges: "{who} {cards} را از {source} با {others} از {target} عوض می‌کند"
  peeks: "{who} {cards} را در {source} می‌بیند"
  points: "{who} {cards} را در {source} نشان می‌کند"
  shuffles: "{who} {source} را بُر می‌زند"
  borrows: "{who} اقدام {character} را انجام می‌دهد"
  chooses: "{who} {thing} را انتخاب می‌کند"
  draws_lots: "قرعهٔ {who}: {thing}"
  declines: "{who} صرف‌نظر می‌کند"
  gains: "{who} {amount} می‌گیرد"
  loses: "{who} {amount} از دست می‌دهد"
  is_set: "«{name}» {who} اکنون {number} است"
  table_counter: "{name} اکنون {number} است"
  protected: "{who} در این دور در امان است"
  cancelled: "{who} نوبتش را از دست می‌دهد"
  eliminated: "{who} از بازی بیرون می‌رود"
  leads: "{who} سردست می‌شود"
  last_round: "{who} این دور را دور آخر می‌کند"
  shown: "{who} {cards} را از {source} به همه نشان می‌دهد"
  targets: "{who} {other} را نشانه می‌گیرد"
  prevented: "{who} جلوی {other} را می‌گیرد"
  offered: {"yes": "{who} به {other} بله می‌گوید", "no": "{who} به {other} نه می‌گوید"}
  accepts: "{who} می‌پذیرد"
  answers: "{who} در پاسخ به «{question}» می‌گوید: {thing}"
  bids_secretly: "{who} پنهانی {number} پیشنهاد می‌دهد"
  bid: "{who} {number}"
  bids: "پیشنهادها باز می‌شود: {bids}"
  bids_asked: "«{question}» پیشنهادها باز می‌شود: {bids}"
  draft: دست‌ها دست‌چین می‌شوند
  drafts: "{who} {cards} را نگه می‌دارد"
  postponed: "{who} {when} چنین خواهد کرد: {steps}"
  due: "{rule}، از پیش"
  due_from_turn: از نوبتی پیشین
  protected_until: "{who} تا پایان دور {number} در امان است"
  shifted:
    lower: اولویت {seat_name} در رو شدن بعدی {number} واحد کمتر خواهد بود
    raise: اولویت {seat_name} در رو شدن بعدی {number} واحد بیشتر خواهد بود
  revalued: ارزش {name} اکنون {now} است، نه {was}
  revalued_card: "{name} به ارزش {value}"
  cannot_win: "{who} نمی‌تواند ببرد"
  cut_short: بازی بیش از اندازه طول کشیده و همان‌طور که هست امتیازشماری می‌شود
  nothing: "{who} کاری نمی‌کند: {reason}"
  because:
    no_player: کسی برای انتخاب نیست
    no_card: کارت مناسبی نیست
    empty_market: بازار خالی است
    empty_deck: دسته خالی است
    no_partner: جای دومی برای این کار نیست
    one_pile: فقط یک اندوخته کارت دارد
    all_protected: دیگران در امان‌اند یا چیزی برای این کار ندارند
    protected: آن بازیکن در امان است
    missed: کارت پنهان شرط را نداشت
    no_option: چیزی برای انتخاب نیست
    too_late: آن بازیکن نوبتی در پیش ندارد
    too_many: کارهای زیادی از پیش برای بعد مانده است
  standings: "امتیازها تا اینجا: {scores}"
  score: "{who} با {points} امتیاز"
  secret_score: "{who} پنهان"
  unfinished: بازی ضبط‌شده اینجا، پیش از پایان، تمام می‌شود.
  final: امتیازهای پایانی
  total: "{who} با {points} امتیاز: {parts}"
  bare_total: "{who} با {points} امتیاز"
  part:
    zone: "{points} از {zone} ({cards})"
    marker: "{points} از نشانگر امتیاز"
    bonus: "{points} برای «{name}»"
    card_bonus: "{points} از پاداش {name}"
    card_bonuses: "{points} از پاداش کارت‌ها"
  team_total: "{who} روی هم {points} امتیاز دارند"
  wins: {alone: "{who} برنده است", team: "تیم {who} برنده است", shared: "{who} در برد شریک‌اند"}
  by_tiebreak: با قانون رفع تساوی، {verdict}

play:
  commands: {help: "راهنما|کمک|؟", hint: مشورت, undo: برگرد|بازگشت, quit: خروج}
  welcome: "با شماره یا نام پاسخ دهید. این‌ها را هم می‌توانید بنویسید: راهنما، مشورت، برگرد، خروج."
  help: "شماره یا نام یک گزینه را بنویسید. «مشورت» از رباتی می‌پرسد که فقط دانسته‌های شما را دارد، «برگرد» آخرین انتخاب را پس می‌گیرد و «خروج» بازی را برای بعد نگه می‌دارد. کارت‌ها و قانون‌ها:"
  again: این از گزینه‌ها نیست. شماره یا نامی از فهرست بنویسید، یا «راهنما».
  hint: "ربات جست‌وجوگر این را انتخاب می‌کرد: {option}"
  undone: آخرین انتخاب پس گرفته شد.
  nothing_to_undo: چیزی برای پس گرفتن نیست.
  pass: صفحه‌کلید را به {who} بدهید.
  ready: وقتی فقط او صفحه را می‌بیند، کلید ورود را بزنید.
  heading: میز در دور {round} از {rounds}، از دید {who}
  you: "{who} (شما):"
  other: "{who}:"
  score: امتیاز {points}
  known_score: امتیاز {points} به‌جز کارت‌های پنهان
  playing: با {character}
  partner: هم‌تیمی شما
  protected: در امان
  eliminated: بیرون از بازی
  lead: سردست
  counter: "{name} {number}"
  holding: "{zone}: {cards}"
  zones: {deck: دسته, market: بازار, discard: دورریز, reserve: ذخیره, pile: اندوخته, hand: دست}
  step: "اکنون: {clause}"
  ask:
    pick: کدام شخصیت را بازی می‌کنید؟
    card: کدام کارت از {zone}؟
    player: کدام بازیکن؟
    player_from: از چه کسی؟
    player_to: به چه کسی؟
    player_first: کارت اول از چه کسی باشد؟
    player_second: کارت دوم از چه کسی باشد؟
    player_by: چه کسی انتخاب کند؟
    number: عددی از {low} تا {high} بنویسید.
    character: کدام شخصیت را نام می‌برید؟
    label: کدام را انتخاب می‌کنید؟
    may: انجام می‌دهید؟
files:
  wrote: "نوشته شد: {file}"
  kept: "بازی تا اینجا در {file} است. برای ادامه:"
  paste: این را به پایان نمونه‌های پروندهٔ قانون‌ها بیفزایید.

book:
  summary: بازی کارتی برای {players} بازیکن، در {rounds}. در هر دور هر کس {characters} از دستش بازی می‌کند. {winner}
  for_players: بازی برای {players} بازیکن است.
  components: اجزای بازی
  set_each: برای هر بازیکن یک سری کارت شخصیت؛ هر سری همهٔ کارت‌های بخش «شخصیت‌ها» را دارد.
  sets: "چند سری کارت شخصیت (تعداد: {sets})؛ هر سری همهٔ کارت‌های بخش «شخصیت‌ها» را دارد."
  score_cards: کارت‌های امتیازِ جدول زیر.
  markers: برای هر بازیکن یک نشانگر امتیاز، و یک صفحهٔ امتیاز یا قلم و کاغذ.
  counter_markers: چیزی برای شمردن {name}.
  heading: {card: کارت امتیاز, value: ارزش, copies: تعداد, text: متن, character: شخصیت, priority: اولویت, in_hand: ارزش در دست, action: اقدام}
  copies_of: "{name} ({copies} کارت)"
  set_up: چیدن بازی
  seats: بازیکنان را ساعت‌گرد از ۱ شماره بزنید.
  all_cards: کارت‌های امتیاز
  stack: "{cards} را بُر بزنید و به پشت روی هم بگذارید؛ این «{zone}» است."
  lay_out: "{cards} را به رو در {zone} بگذارید."
  start_at_zero: همهٔ نشانگرهای امتیاز را روی صفر بگذارید. نشانگر امتیازهایی را می‌شمارد که جدا از کارت‌ها می‌گیرید یا از دست می‌دهید.
  round: هر دور
  used: شخصیت بازی‌شده مصرف می‌شود و به رو جلوی بازیکن می‌ماند؛ به دست برنمی‌گردد، مگر قانونی بگوید.
  lead_passes: سردستی به نفر سمت چپ می‌رسد.
  characters: شخصیت‌ها
  details:
    title: نکته‌ها
    mandatory: اقدام‌ها تا جایی که بشود باید انجام شوند. اقدامی که چیزی برایش نباشد اثری ندارد. انتخاب با بازیکنی است که اقدام می‌کند، مگر قانون چیز دیگری بگوید، و بازیکن یا اندوختهٔ «دلخواه» خودِ او را هم در بر می‌گیرد.
    sit_out: بازیکنی که شخصیتی برای بازی ندارد آن دور کنار می‌نشیند. اگر دسته تمام شد، با کارت‌های موجود ادامه دهید.
    skipped: اگر چیزی برای انتخاب یا برداشتن نباشد، بقیهٔ آن اقدام انجام نمی‌شود.
    random: برای کارت تصادفی، نخست بازیکن را انتخاب کنید و سپس یکی از کارت‌هایش را ندیده بردارید.
    hidden: کارتی را که از بازار برداشته می‌شود همه می‌بینند و می‌توانند حتی در اندوختهٔ پنهان به یاد داشته باشند. از اندوختهٔ دیگری می‌توانید کارتی را که می‌شناسید بردارید، یا یکی از کارت‌های ناشناخته را به تصادف. کارتی را که ندیده جابه‌جا می‌شود فقط صاحب تازه‌اش می‌بیند.
    peek: کارتی که دیده یا نشان داده می‌شود سر جایش می‌ماند. کسی که پنهانی می‌بیند آن را به دیگران نشان نمی‌دهد.
    queue: کارتی که به دسته‌ای پشت‌به‌رو می‌رود زیر آن قرار می‌گیرد.
    protect: دیگران نمی‌توانند از کارت‌های بازیکنی که در امان است بردارند، به آن‌ها بیفزایند، آن‌ها را ببینند یا بُر بزنند، امتیاز و موجودی‌اش را تغییر دهند، نوبتش را بسوزانند یا او را بیرون کنند.
    must_play: بازیکنی که شخصیتی در دست دارد که باید بازی شود و بازی کردنش مجاز است، فقط از میان چنین شخصیت‌هایی انتخاب می‌کند.
    short_hand: بازیکنی که شخصیت کافی ندارد هر چند تا که بتواند انتخاب می‌کند.
    each_pick: پیش از هر انتخاب معلوم کنید کدام شخصیت را می‌توان یا باید بازی کرد.
    own_ties: شخصیت‌های مساویِ یک بازیکن به ترتیبی که انتخاب شده‌اند نوبت می‌گیرند.
    own_ties_stand: فقط تساوی میان بازیکنان مختلف نوبت را می‌سوزاند. شخصیت‌های مساویِ یک بازیکن به ترتیبی که انتخاب شده‌اند نوبت می‌گیرند.
    current_pick: شخصیت، اولویت و شمارهٔ نوبت هر بازیکن از آنِ کارتی است که اکنون اقدام می‌کند، وگرنه کارت بعدی او، وگرنه آخرین کارتش. کسی که نوبتش می‌سوزد فقط نوبت بعدی‌اش در همان دور را از دست می‌دهد.
    face_down: کارتی را که به پشت جابه‌جا می‌شود فقط انتخاب‌کننده‌اش می‌بیند و کسانی که حق دیدن مبدأ یا مقصد آن را دارند. کارت‌های مبدأ را به هم بزنید تا دیگران نفهمند کدام بود.
    asked_though_protected: از بازیکنی که در امان است هم می‌توان پرسید، و او هم پیشنهاد می‌دهد.
    consent: بازیکنی که گزینه‌ای را انتخاب می‌کند یا به درخواستی بله می‌گوید، از پیامد آن پاسخ در امان نیست.
    consent_and_reactions: پیامد گزینه‌ای که بازیکن خودش انتخاب کرده، یا درخواستی که به آن بله گفته، نشانه گرفتن او به شمار نمی‌آید.
    bid: پیشنهادها هم‌زمان، در مشت بسته یا روی کاغذ، داده و با هم باز می‌شوند. اگر سقف پیشنهاد کسی از کف آن کمتر باشد، کف را پیشنهاد می‌دهد. پیشنهاد دادن هزینه‌ای ندارد، مگر قانونی بگوید.
    later: کاری که برای بعد گذاشته می‌شود یک بار، پیش از قانون‌های دیگرِ آن هنگام و به ترتیبی که گذاشته شده انجام می‌شود. اگر در خود آن هنگام گذاشته شود تا بار بعد می‌ماند، و اگر بار بعدی نباشد از میان می‌رود.
    shift: تغییرهای اولویت یک بازیکن با هم جمع می‌شوند، برای هر شخصیتی که بار بعد رو می‌کند حساب می‌شوند و سپس تمام می‌شوند.
    revalue: ارزش تازه برای همهٔ کارت‌های آن نوع، هر جا باشند، جای ارزش چاپی را می‌گیرد. آن را یادداشت کنید.
    card_rules: قانون روی کارت برای هر نسخه‌ای که در جای گفته‌شده باشد یک بار اجرا می‌شود. این قانون‌ها پس از قانون‌های دیگرِ آن هنگام، از سردست و ساعت‌گرد و از کارت رویی به پایین اجرا می‌شوند. کارتی که تا آن وقت از جایش رفته باشد نادیده گرفته می‌شود.
    hidden_card_rules: کارت پنهان همین که قانونش کاری بکند به همه نشان داده می‌شود.
    unseen_reaction: کسی که نمی‌خواهد کارت پنهانش را به کار ببرد چیزی نمی‌گوید و آن را نشان نمی‌دهد. به هر کس که شاید چنین کارتی داشته باشد لحظه‌ای فرصت بدهید.
    targeted: بازیکن وقتی نشانه گرفته می‌شود که دیگری بخواهد از کارت‌هایش بردارد، به آن‌ها بیفزاید، آن‌ها را ببیند، نشان دهد یا بُر بزند، امتیاز، موجودی یا اولویتش را تغییر دهد، نوبتش را بسوزاند یا او را بیرون کند. این پس از انتخاب بازیکن و پیش از انتخاب کارت است، و هر چند کارت هم در کار باشد یک بار. بازیکنی که در امان است نشانه گرفته نمی‌شود، و قانونی که در پاسخ به نشانه‌گیری یا جابه‌جایی کارت اجرا می‌شود کسی را نشانه نمی‌گیرد. کاری که جلویش گرفته شود هیچ اثری ندارد و مهاجم دوباره انتخاب نمی‌کند.
    borrow: هنگام انجام اقدام شخصیتی دیگر، نمی‌توان باز اقدام دیگری را وام گرفت.
    eliminate: بازیکنی که بیرون رفته دیگر نوبت ندارد و نادیده گرفته می‌شود. فقط طرفی می‌تواند ببرد که بازیکنی در بازی دارد، و بازی پس از دوری که تنها یک طرف بماند تمام می‌شود.
    triggers: قانونی که برای هر بازیکن است از سردست و ساعت‌گرد اجرا می‌شود. پیش از اجرا معلوم کنید شامل چه کسانی است.
  scoring: پایان بازی
  ends: بازی پس از {rounds} تمام می‌شود، مگر قانونی آن را زودتر تمام کند.
  total: هر بازیکن ارزش کارت‌های اندوخته‌اش، عدد نشانگر امتیازش و ارزش شخصیت‌های مانده در دستش را جمع می‌زند.
  zone_counts: کارت‌های «{name}» او هم حساب می‌شوند.
  card_bonuses: کارت امتیازی که پاداش دارد، برای هر نسخه‌اش در میان کارت‌هایی که حساب می‌شوند یک بار آن را می‌افزاید.
  special: قانون‌های ویژه
  drop_rule: "این قانون را کنار بگذارید: {text}"
  optional: قانون‌های اختیاری
  rule_off: "{name}. {text}"
  rule_on: "{name} (در قانون‌های بالا آمده است). {text}"
  to_switch_off: "برای بازی بدون آن:"
  leave_out: «{name}» را کنار بگذارید.
  worked: یک دور نخست، برای نمونه
  worked_intro: "{players} بازیکن داریم و همهٔ کارت‌هایشان را می‌بینیم."

print:
  game: رویالز
  character_back: کارت شخصیت
  score_back: کارت امتیاز
  reference_back: کارت راهنما
  priority: "اولویت: {value}."
  in_hand: "ارزش در دست: {value}"
  round: هر دور
  scoring: قانون‌ها و امتیازشماری
  board: صفحهٔ امتیاز
  summary: "{count} کارت برای {players} بازیکن. در اندازهٔ واقعی چاپ کنید، نه هم‌اندازهٔ صفحه."
  take_out: "از کارت‌های قبلی کنار بگذارید: {cards}."
  nothing: کارت تازه‌ای نیست، پس پرونده‌ای نوشته نشد.
  overflow: "هشدار: متن «{name}» با ریزترین حروف هم جا نمی‌شود و بریده شده است. نام یا متن کوتاه‌تری بنویسید."
  glyphs: "هشدار: قلم همراه برنامه این‌ها را ندارد: {marks}. شاید قلم دیگری جایشان را بگیرد؛ خروجی را بررسی کنید."
