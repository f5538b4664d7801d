# Persian. This translation is model-written. The keys are explained in the English catalogue.
expression:
  type:
    number: یک عدد
    player: یک بازیکن
    kind: یک نوع کارت
    card: یک کارت
    zone: یک جای کارت
    group: یک گروه از بازیکنان
  expected:
    else: "`else`"
    closing: "`)`"
    comma_or_closing: "`,` یا `)`"
    operand: یک عدد یا نام
    name: یک نام
    operator: یک عملگر
  too_many_parts:
    message: هر عبارت حداکثر {most} جزء دارد
    help: آن را دو تکه کنید و یک تکه را در شمارنده‌ای نگه دارید
  too_deep:
    message: هر عبارت حداکثر {most} لایه پرانتز، علامت و `else` دارد
    help: آن را دو تکه کنید و یک تکه را در شمارنده‌ای نگه دارید
  wrong_operator:
    message: "{word!q} اینجا عملگر نیست"
    help: بنویسید `{operator}`
  ends_early:
    message: عبارت جایی تمام شده که باید {expected} بیاید
    help: آن را کامل کنید، یا بخش اضافی را بردارید
  unexpected:
    message: "{word!q} جایی آمده که باید {expected} بیاید"
    help: عبارت را کامل کنید، یا بخش اضافی را بردارید
    name_help: شناسه فاصله ندارد، و واژه‌ها با عملگرهایی مانند `==` و `and` به هم می‌پیوندند
    quote_help: شناسه را بدون نشانهٔ نقل‌قول بنویسید، مانند `card == gold`
  too_large:
    message: عددها حداکثر {most:,} هستند
    help: عدد کوچک‌تری بنویسید
  mismatch:
    message: "{subject} {given} است، ولی اینجا {wanted} لازم است"
    help: اینجا {wanted} بنویسید
  convert:
    player_to_number: بگویید چه چیزِ بازیکن را می‌خواهید، مانند `me.score`
    card_to_number: بگویید چه چیزِ کارت را می‌خواهید، مانند `card.value` یا `card == gold`
    kind_to_number: آن را مقایسه کنید، مانند `card == gold`، یا ارزشش را با `.value` بگیرید
    many_to_number: آن را با `count(…)` بشمارید یا با `total(…)` جمع بزنید
    player_to_zone: بگویید کدام جای کارتِ او، مانند `opponent.pile`
    group_to_player: با `for_each` آن را برای تک‌تکشان انجام دهید، یا با `opponent` یکی را انتخاب کنید
    kind_to_player: "کسی را که آن را بازی کرده با `choose_player` یا `for_each` و `where: player.character == …` پیدا کنید"
    kind_to_card: "برای انتخاب کارتی از این نوع، بنویسید `where: card == …`"
    kind_to_zone: نخست جای کارت را بنویسید و پس از آن نوع کارت را بسنجید، مانند `count(me.pile, card == gold)`
  player_and_card:
    message: بازیکن نمی‌تواند با کارت برابر باشد
    help: شخصیتی را که بازی کرده مقایسه کنید، مانند `me.character == queen`
  unknown_name:
    message: "{name!q} اینجا معنایی ندارد"
    help: آن را تعریف کنید، مثلاً زیر `params`، یا در یکی از گام‌های پیشین با `as` نام‌گذاری‌اش کنید
    whose: بگویید مال چه کسی، مانند `{whose}.{name}`
    forgotten: "`later` نام‌های پیشین را نمی‌بیند؛ عدد را در شمارنده‌ای نگه دارید، یا کارت را در جایی کنار بگذارید"
    which_card: بگویید مال کدام کارت، مانند `card.{name}`
    no_match: "`{name}` فقط در یک مسابقه معنا دارد، مثل `match: {{games: 3}}`"
  out_of_scope:
    card: "`card` در `where` هنگام انتخاب کارت، در `count(zone, …)` و در قانون‌های ویژهٔ `card_lost` و `card_gained` معنا دارد؛ هر کارت خودش را `this` می‌نامد"
    player: "`player` در `choose_player`، `for_each`، `offer`، `bid` و `count(everyone, …)` معنا دارد؛ منظورتان `me` بود؟"
    actor: "`actor` در قانون‌های ویژهٔ `card_lost`، `card_gained` و `targeted` معنا دارد"
    this: "`this` در `triggers` و `bonus` یک کارت معنا دارد، ولی نه درون `later` یا اقدام نام‌دار؛ جاهای دیگر کارت را با `from` و `where` انتخاب کنید"
    owner: "`owner` پس از `by` می‌آید، وقتی کارتی از جای کارتِ یک بازیکن انتخاب می‌شود"
  holder_is_me: در قانون‌های خود کارت، دارندهٔ آن `me` است
  unknown_fact:
    message: "{type} چیزی به نام {name!q} ندارد"
    help: نقطه و واژهٔ پس از آن را بردارید
    count_them: برای شمردنشان بنویسید `count(me.pile, card == {name})`
    neighbour: "`{name}` همیشه نسبت به `me` است؛ از `for_each` با `as: me` استفاده کنید، یا کارت‌ها را با `pass` دست‌به‌دست کنید"
    stands_alone: فقط بنویسید `{name}`
  unknown_function:
    message: تابعی به نام {name!q} وجود ندارد
  too_few_values:
    message: به {name!q} کمتر از آنچه لازم دارد مقدار داده شده است
    help: آن را مانند {examples} بنویسید
  too_many_values:
    message: به {name!q} بیش از آنچه می‌پذیرد مقدار داده شده است
    help: آن را مانند {examples} بنویسید
  nested_aggregates:
    message: "`count`، `total` و مانند آن‌ها حداکثر {most} لایه تودرتو می‌شوند"
    help: نتیجهٔ درونی را در شمارنده‌ای نگه دارید

typecheck:
  choice_in_expression:
    message: "{word!q} از بازیکن انتخاب می‌خواهد، و عبارت نمی‌تواند چیزی بپرسد"
    help: "نخست بازیکن را با `choose_player: {{as: rival}}` نام‌گذاری کنید و همان نام را به کار ببرید"
  deep_steps:
    message: گام‌ها حداکثر {most} لایه تودرتو می‌شوند
    help: گام‌های درونی را به `actions` ببرید
  reserved:
    message: "{name!q} از واژه‌های خود زبان است، پس نمی‌تواند شناسه باشد"
    help: شناسهٔ دیگری انتخاب کنید، مانند {example!q}
  name_taken:
    message: "{name!q} از پیش نام {owner} است"
    help: نام دیگری انتخاب کنید
  id_taken:
    message: "{name!q} از پیش شناسهٔ {owner} است"
    help: به یکی از آن‌ها شناسهٔ دیگری بدهید
  owner:
    param: یک پارامتر
    tag: یک نشان
    card_fact: یک نشان، یک ویژگی یا دانستهٔ دیگری دربارهٔ کارت
  too_many:
    message: هر گونه حداکثر {most} {things} دارد، و این یکی {number:,} تا دارد
    help: چند تا را حذف کنید
  things:
    score_cards: نوع کارت امتیاز
    characters: نوع شخصیت
    counters: شمارنده
    zones: جای کارتِ افزوده
    tags: نشان
    stats: ویژگی
    phases: مرحله
  table_zone_scores:
    message: "{zone!q} مال میز است، پس صاحبی ندارد که امتیازش را بگیرد"
    help: "آن را `per: player` کنید، یا `scores` را تغییر دهید"
  table_zone_seen:
    message: "{zone!q} مال میز است، پس صاحبی ندارد که آن را ببیند"
    help: "آن را `per: player` کنید، یا `seen_by` را تغییر دهید"
  not_fixed:
    message: "{subject} پیش از بازی تعیین می‌شود، پس فقط می‌تواند از `players` و پارامترها استفاده کند"
    help: برای تغییر دادن چیزی در میانهٔ بازی قانون ویژه بنویسید؛ `end_game` بازی را زودتر تمام می‌کند
  no_players:
    message: با این مقدار هیچ تعداد بازیکنی مجاز نیست
    help: "یک عدد، فهرستی مانند `[4, 6]` یا بازه‌ای مانند `{{min: 2, max: 6}}` بنویسید که در آن `min` از `max` بیشتر نباشد"
  verbs_elsewhere:
    message: "`verbs` فقط برای قانون ویژه‌ای است که `when: targeted` دارد"
    help: "`verbs` را بردارید، یا `when` را تغییر دهید"
  no_verbs:
    message: در `verbs` هیچ فعلی نیامده، پس این قانون ویژه هیچ‌وقت اجرا نمی‌شود
    help: "چند فعل بنویسید، مانند `verbs: [steal]`، یا آن را بردارید تا همهٔ فعل‌ها را در بر بگیرد"
  aimless_verb:
    message: "{verb!q} از گام‌هایی نیست که بازیکنی را نشانه می‌گیرند (`targeted`)"
    help: "{verbs} را به کار ببرید"
  unfit_while:
    message: "{zone!q} جای {cards} نیست، پس این کارت هیچ‌وقت آنجا نخواهد بود"
    help: "{zones} را به کار ببرید"
  unknown_while:
    message: جای کارتی به نام {zone!q} وجود ندارد
  bad_start:
    message: "{zone!q} از جاهای روی میز برای کارت‌های امتیاز نیست"
  circular_priority:
    message: اولویت نمی‌تواند از {fact} استفاده کند، چون هنوز تعیین نشده است
    help: این را زیر `order.by` بگذارید
    fact:
      priority: اولویت
      position: شمارهٔ نوبت
  once_for_card_event:
    message: "`once` یعنی فقط سردست، ولی {event!q} برای بازیکنی اجرا می‌شود که رویداد برایش پیش آمده است"
    help: "`once` را بردارید"
  counter_seen_by:
    message: "{name!q} مال بازیکن نیست، پس صاحبی ندارد که آن را ببیند"
    help: "آن را `per: player` کنید، یا `seen_by` را بردارید"
  counter_holds:
    message: "{name!q} روی هر شخصیت است، پس عدد نگه می‌دارد"
    help: "`holds` را بردارید، یا `per` را تغییر دهید"
  wrong_class:
    message: اینجا باید یکی از {cards} نام برده شود
    help: شناسه‌اش را بنویسید، یا `none`
  argument_differs:
    message: "{action!q} در خط {line} چیزی از گونه‌ای دیگر را برای {name!q} می‌گیرد"
    help: در همهٔ فراخوانی‌ها از یک گونه بدهید، یا اقدام دومی بنویسید
  bad_values:
    message: "{text!q} عدد صحیح یا بازه نیست"
    help: "سرِ کوچک‌تر را نخست بنویسید، مثل `values: 3..35`"
  value_and_values:
    message: "`values` ارزش هر نوع را می‌دهد، پس `value` کاربردی ندارد"
    help: یکی از این دو را بردارید
  own_event:
    message: "{event!q} فقط برای کارت امتیاز رخ می‌دهد، وقتی به اندوخته می‌آید یا از آن می‌رود"
    help: این را زیر `triggers` یک کارت امتیاز بگذارید، یا `card_gained` یا `card_lost` را به کار ببرید
  own_event_while:
    message: "{event!q} جای کارت را می‌گوید، پس `while` کاربردی ندارد"
    help: "`while` را بردارید"
  unknown_kept:
    message: "{name!q} شمارنده یا جای کارت نیست"
  open_on_turn:
    message: انتخاب‌های آشکار همان وقت رو می‌شوند، پس نمی‌توانند تا نوبتشان پنهان بمانند
    help: "بنویسید `open: false`، یا `reveal` را بردارید"
