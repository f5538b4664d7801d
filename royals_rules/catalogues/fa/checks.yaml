# Persian. This translation is model-written. The keys are explained in the English catalogue.
checks:
  never_true:
    message: این شرط هیچ‌وقت برقرار نمی‌شود
    help: عددها و نوع کارت‌هایش را با بقیهٔ قانون‌ها بسنجید
    too_early: "تا شخصیت‌ها رو نشوند کسی شخصیتی ندارد؛ بنویسید `when: reveal`"
  reads_hidden:
    message: اینجا کارتی خوانده می‌شود که شاید پنهان باشد، پس سر میز واقعی داور لازم است
    help: ربات‌ها درست بازی‌اش می‌کنند؛ سر میز واقعی کارت را نشان دهید یا بگذارید کسی وارسی کند
  compares_hidden:
    message: "`pick: {how}` کارت‌هایی را با هم می‌سنجد که شاید پنهان باشند، پس سر میز واقعی داور لازم است"
    help: ربات‌ها درست بازی‌اش می‌کنند؛ سر میز واقعی کارت را نشان دهید یا بگذارید کسی وارسی کند
  same_name:
    message: نام {id!q} و {other!q} هر دو {name!q} است
    help: به یکی از آن‌ها `name` دیگری بدهید؛ تا آن وقت شناسهٔ هر کدام پس از نامش می‌آید
  similar_id:
    message: "{id!q} یک کارت امتیاز تازه است، نه تغییری در {meant!q}"
    help: منظورتان {meant!q} بود؟ اگر نه، هم `value` و هم `copies` را برایش بنویسید
  numbers:
    rounds: "`rounds`"
    market_size: اندازهٔ بازار (`size`)
    picks: "`count` در `picks`"
    sets: "`sets`"
    hand_size: اندازهٔ دست (`size`)
    copies: "`copies`"
    times: "`times`"
    set_size: "`of` در `sets`"
    games: "`games`"
  number: "{number:,}"
  number_at_count: "{number:,} (با {players} بازیکن)"
  too_low:
    message: "{what} باید دست‌کم {low} باشد، ولی {actual} است"
    help: آن را بیشتر کنید
  too_high:
    message: "{what} باید حداکثر {high} باشد، ولی {actual} است"
    help: آن را کمتر کنید
  too_many_numbers:
    message: "{verb!q} حداکثر {most} عدد برای انتخاب می‌دهد، نه {offered:,} عدد"
    help: "`min` و `max` را به هم نزدیک‌تر کنید"
  cards:
    score_cards: کارت امتیاز
    characters: کارت شخصیت
  too_many_cards:
    message: هر بازی حداکثر {most} {cards} دارد، ولی این بازی با {players} بازیکن {total:,} کارت دارد
    help: "`copies` را کمتر کنید"
  no_characters:
    message: هیچ شخصیتی برای بازی کردن نیست
    help: چند شخصیت زیر `characters` بیفزایید
    none_declared: "چند شخصیت زیر `characters` بیفزایید، یا با `extends: classic` شروع کنید"
  short_deal:
    message: برای دادن {size} کارت به هر یک از {players} بازیکن {needed} شخصیت لازم است، ولی {total} شخصیت هست
    help: "`hands.sets` را بیشتر یا `hands.size` را کمتر کنید"
  uneven_teams:
    message: "{players} بازیکن را نمی‌شود به {teams} تیم برابر تقسیم کرد"
    help: "فقط تعدادهایی را مجاز کنید که بخش‌پذیرند، مانند `players: [{example}]`"
  cycle:
    message: "این هیچ‌وقت تمام نمی‌شود: \u2068{circle}\u2069"
    help: برای چند بار انجام دادن یک کار از `repeat` استفاده کنید، و برای تکرارش در دور بعد از `later`
  too_deep:
    message: گام‌ها، با احتساب آنچه هر `do` اجرا می‌کند، حداکثر {most} لایه تودرتو می‌شوند
    help: از درون اقدام‌ها کمتر اقدام دیگری را اجرا کنید
  too_many_steps:
    message: هر گونه، با احتساب آنچه هر `do` اجرا می‌کند، حداکثر {most:,} گام دارد
    help: به‌جای دوباره نوشتن گام‌ها از `repeat` استفاده کنید
    reactions: این قانون ویژه {copies} بار شمرده می‌شود، یک بار برای هر گروه از قانون‌های `targeted` که در آن اجرا می‌شود؛ به همهٔ آن‌ها `verbs` یکسانی بدهید
  nobody_takes:
    message: هیچ گامی به بازیکنان کارت امتیاز نمی‌دهد
    help: "`take` را به `turn` بیفزایید، مانند `turn: [take, act]`، یا آن را در اقدام یک شخصیت بگذارید"
  deck_runs_out:
    message: با {players} بازیکن، در دور {round} از {rounds} کارت‌های دسته برای پر کردن بازار کافی نیست
    help: "`copies` کارت‌های امتیاز را بیشتر یا دورها را کمتر کنید"
  hands_run_out:
    message: دست‌های {size} کارتی در دور {round} از {rounds} خالی‌اند، پس هیچ‌کس بازی نمی‌کند
    help: دورها را کمتر کنید، شخصیت بیفزایید، یا شخصیت‌های مصرف‌شده را با یک قانون ویژه برگردانید (`royals show long_reign` را ببینید)
  too_many_picks:
    message: "برای {picks} انتخاب در هر دور کارت کافی نیست: {causes}"
    help: انتخاب‌ها را کمتر کنید، یا {fixes}
    hand:
      cause: دست {size} کارتی در دور {round} کم می‌آید
      fix: به هر دست {needed} شخصیت بدهید
    market:
      cause: با {players} بازیکن، نوبت‌ها {needed} کارت از بازار {size} کارتی برمی‌دارند
      fix: "بنویسید `market: {{size: {each} * players + 1}}`"
  open_secret:
    message: دیگران این دست را می‌شناسند، پس می‌فهمند کدام کارت به {zone!q} می‌رود
    help: "برای پنهان ماندنش `face_down: true` را بیفزایید"
  pointed_at:
    message: دیگران دیده‌اند که کدام کارت {name!q} نام گرفت، پس جابه‌جا کردنش چیزی را پنهان نگه نمی‌دارد
    help: "کارت را در همین گام با `from` و `face_down: true` انتخاب کنید و `choose_card` را بردارید"
  repeated_bid:
    message: این قانون ویژه برای هر بازیکن یک بار اجرا می‌شود، پس همه بارها پیشنهاد می‌دهند و فقط پیشنهادهای آخر حساب می‌شود
    help: "`once: true` را بیفزایید"
  shared_limit:
    message: اینجا همهٔ پیشنهاددهندگان با {name!q} یک بازیکن، یعنی `me`، محدود می‌شوند
    help: برای آنکه هر کس با مال خودش محدود شود، بنویسید `player.{name}`
  meant:
    all_out:
      message: این گام می‌تواند همه را یک‌جا بیرون کند، و آن‌وقت آخرین نفر می‌ماند و می‌برد، امتیازها هر چه باشد
      help: "برای آنکه امتیازها تعیین‌کننده باشند، بهترین بازیکن را نگه دارید: `and {test}` را به شرطش بیفزایید"
    this_gained:
      message: "`card == this` نوع کارت را می‌سنجد، پس این قانون برای هر {card!q} در دسته اجرا می‌شود، نه فقط برای آن که تازه آمده"
      help: "برای اینکه فقط برای همان نسخه اجرا شود، بنویسید `when: this_gained`"
    this_lost:
      message: کارت {card!q} وقتی از دست می‌رود دیگر در دسته نیست، پس قانون خودش برایش اجرا نمی‌شود
      help: "بنویسید `when: this_lost`"
    card_twice:
      message: هر دو طرف یک کارت‌اند، چون `card` درونی `card` بیرونی را می‌پوشاند
      help: "نخست بیرونی را نام‌گذاری کنید، مانند `choose_card: {{from: market, as: wanted}}`، و سپس `count(me.pile, card == wanted)` را بسنجید"
    player_twice:
      message: هر دو طرف یک بازیکن‌اند، چون `player` درونی `player` بیرونی را می‌پوشاند
      help: "به بیرونی نام دیگری بدهید، مانند `for_each: {{as: rival, do: […]}}`، و `player` را با `rival` بسنجید"
  never_runs:
    nothing_aimed:
      message: این قانون ویژه هیچ‌وقت اجرا نمی‌شود، چون هیچ گامی بازیکن دیگری را نشانه نمی‌گیرد
      help: گامی مانند `steal` بیفزایید؛ گام‌های درون `targeted`، `card_lost` و `card_gained` حساب نمی‌شوند
    verbs:
      message: این قانون ویژه هیچ‌وقت اجرا نمی‌شود، چون هیچ گام {listed} بازیکن دیگری را نشانه نمی‌گیرد
      help: "`verbs` فعل را همان‌طور که نوشته شده می‌سنجد؛ {used} را در آن بیاورید، یا `verbs` را بردارید"
    never_there:
      message: این قانون ویژه هیچ‌وقت اجرا نمی‌شود، چون چیزی {card!q} را به {zone!q} نمی‌برد
      help: کارت را با `move` به آنجا ببرید، یا در `while` جایی را بنویسید که کارت در آن است
    not_played:
      message: این قانون ویژه هیچ‌وقت اجرا نمی‌شود، چون هنگام {event!q} هیچ شخصیتی در `played` نیست
      help: "بنویسید `while: hand` یا `while: used`، یا از `reveal` یا `round_end` استفاده کنید"
    not_there_yet:
      message: این قانون ویژه هیچ‌وقت اجرا نمی‌شود، چون هنگام `setup` هنوز {card!q} نمی‌تواند در {zone!q} باشد
      help: رویداد دیرتری انتخاب کنید، یا در `while` جایی را بنویسید که کارت در آغاز آنجاست
    too_late:
      message: این گام منتظر {event!q} بعدی می‌ماند، ولی پس از آن دیگر چنین رویدادی پیش نمی‌آید
      help: آن را زودتر انجام دهید، یا یک دور بیفزایید
    no_failure:
      message: "این `else` هرگز اجرا نمی‌شود، چون {action!q} هیچ `fail` ندارد"
      help: جایی که اقدام ناکام می‌ماند `fail` بگذارید، یا `else` را بردارید
  no_effect:
    peek:
      message: "`me` این کارت‌ها را از پیش می‌شناسد، پس این گام چیزی پیدا نمی‌کند"
      help: "کارتی را با `choose_card` نشان کنید، یا با `show: {{to: left}}` کارتی را به بازیکن دیگری نشان دهید"
    prompt:
      message: این گام چیزی نمی‌پرسد، پس `prompt` آن هیچ‌وقت دیده نمی‌شود
      help: آن را بردارید، یا گام را درون یک `may` بگذارید و پرسش را به آن بدهید
    rounds:
      message: امان برای {rounds:,} دور کسی را در امان نگه نمی‌دارد
      help: برای همین دور ۱ بنویسید، و برای این دور و دور بعد ۲
    shift:
      message: هیچ قانونی به اولویت نگاه نمی‌کند، پس تغییر دادنش اثری ندارد
      help: "`me.priority` را به `order.by` بیفزایید"
    bid:
      message: هیچ قانونی به {counter!q} نگاه نمی‌کند، و پیشنهاد به‌تنهایی کاری نمی‌کند
      help: "از آن استفاده کنید، مانند `order: {{by: [-me.{counter}]}}` یا `lose: me.{counter}`"
    face_down:
      message: همه {zone!q} را می‌بینند، پس `face_down` چیزی را پنهان نمی‌کند
      help: آن را بردارید، یا کارت را میان جاهایی جابه‌جا کنید که دیگران نمی‌بینند
    market:
      message: "این از بازار استفاده می‌کند، اما قانون‌ها `market: none` دارند"
      help: "جای دیگری را به کار ببرید، مثل `draw`؛ با `market: {{size: 0}}` بازاری می‌ماند که فقط کارها آن را پر می‌کنند"
  unused:
    param:
      message: پارامتر {id!q} هیچ‌جا به کار نرفته است
      help: آن را در عبارتی به کار ببرید، یا حذفش کنید
    counter:
      message: شمارندهٔ {id!q} هیچ‌جا به کار نرفته است
      help: "آن را با `gain: {{amount: 1, counter: {id}}}` تغییر دهید، یا حذفش کنید"
    zone:
      message: جای کارتِ {id!q} هیچ‌جا به کار نرفته است
      help: با `move` کارتی به آن ببرید، یا حذفش کنید
    action:
      message: اقدام {id!q} هیچ‌جا به کار نرفته است
      help: "آن را با `do: {id}` اجرا کنید، یا حذفش کنید"
    characters:
      message: اقدام شخصیت‌ها هیچ‌وقت انجام نمی‌شود
      help: "`act` را به `turn` بیفزایید، مانند `turn: [take, act]`"
    hand_key:
      message: تا وقتی همه دست یکسانی می‌گیرند، `{name}` اثری ندارد
      help: "`deal: shuffled` یا `deal: draft` را بیفزایید، یا این کلید را بردارید"
    own_action:
      message: درون اقدام خود شخصیت، `act` به‌تنهایی کاری نمی‌کند
      help: "بگویید اقدام چه کسی، مانند `act: left.character`"
    characters_to_play:
      message: کسی شخصیتی انتخاب یا بازی نمی‌کند، پس اقدام‌هایشان هرگز انجام نمی‌شود
      help: "`play` را به `turn` بیفزایید، مثل `turn: [play]`"
