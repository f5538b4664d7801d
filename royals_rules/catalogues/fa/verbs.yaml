# Persian. This translation is model-written. The keys are explained in the English catalogue.
verbs:
  unknown:
    message: گامی به نام {word!q} وجود ندارد
    help: فهرست گام‌ها در `docs/verbs.md` آمده است
    no_colon: پس از فعل دونقطه بگذارید، مانند {example!q}
    stray_key: "`{word}` را درست زیر `{verb}` بنویسید و پیش از آن `-` نگذارید"
  crowded:
    message: هر گام یک فعل دارد، ولی این گام {words} را دارد
    help: آن را بردارید؛ فقط کنار {verbs} کلید می‌آید، و کنار برخی فعل‌ها `prompt`
    second_verb: هر گام را در خطی جدا و با `-` شروع کنید
    own_key: آن را با تورفتگی بیشتر زیر `{verb}` بگذارید، یا بنویسید {example!q}
    prompt: "آن را میان کلیدهای `{verb}` بگذارید، مانند `{verb}: {{prompt: …}}`"
  needs_keys:
    message: برای {verb!q} نوشتن نامش کافی نیست
    help: آن را مانند `{example}` بنویسید
  nobody_chooses:
    message: وقتی شیوهٔ انتخاب {how!q} است، کسی انتخاب نمی‌کند
    help: "`by` را بردارید، یا بنویسید `pick: choose`"
  no_owner:
    message: اینجا جای کارتِ هیچ بازیکنی در میان نیست، پس `owner` معنایی ندارد
    help: بازیکنی را نام ببرید، مانند `left`
  card_is_named:
    message: "`card` خودش می‌گوید کدام کارت، پس {extra!q} به کاری نمی‌آید"
    help: "`{extra}` را بردارید"
  no_source:
    message: معلوم نیست کارت از کجا می‌آید
    help: "`from` را بیفزایید، مانند `from: me.pile`"
  classes:
    score_cards: کارت‌های امتیاز
    characters: شخصیت‌ها
  wrong_class:
    message: "{cards} نمی‌توانند به {zone!q} بروند، چون آنجا برای {holds} است"
    help: جایی را بنویسید که برای {cards} باشد، مانند `{example}`
  not_each_players:
    message: "{name!q} از جاهای کارتی نیست که هر بازیکن دارد"
  whole_zones:
    message: "`count: all` همهٔ کارت‌های دو جا را عوض می‌کند، پس {extra!q} به کاری نمی‌آید"
    help: "`{extra}` را بردارید"
  unknown_counter:
    message: شمارنده‌ای به نام {name!q} وجود ندارد
    help: آن را زیر `counters` تعریف کنید
  table_counter:
    message: "{name!q} مال میز است، نه مال یک بازیکن"
    help: "`who` را بردارید"
  bid_into_table:
    message: "{name!q} مال میز است، ولی هر بازیکن برای پیشنهاد خودش شمارنده‌ای لازم دارد"
    help: "آن را `per: player` کنید، یا شمارندهٔ دیگری را نام ببرید"
  not_a_character:
    message: فقط شخصیت‌ها اقدام دارند
    help: "شخصیتی را نام ببرید، مانند `act: left.character`"
  nothing_to_prevent:
    message: "`prevent` جلوی گامی را می‌گیرد که بازیکنی را نشانه گرفته باشد، و اینجا چنین گامی نیست"
    help: "آن را در قانون ویژه‌ای با `when: targeted` بنویسید، نه درون `later` یا اقدام نام‌دار؛ `protect` بازیکن را تا پایان دور در امان نگه می‌دارد"
  nothing_to_stop:
    message: "`stop` یک `repeat` را تمام می‌کند، و اینجا چنین تکراری نیست"
    help: آن را مستقیم درون یک تکرار بگذارید؛ `end_game` بازی را تمام می‌کند و `prevent` جلوی گام بازیکن دیگری را می‌گیرد
  endless:
    message: معلوم نیست این `repeat` کی تمام می‌شود
    help: "`times: 2` یا `until` را بیفزایید، یا میان گام‌هایش یک `stop` بگذارید"
  not_a_score_card:
    message: فقط به کارت امتیاز می‌شود ارزش تازه داد
    help: "کارت امتیازی را نام ببرید، مانند `kind: gold`؛ `hand_value` یک شخصیت می‌تواند عبارت باشد"
  label_count:
    message: هر انتخاب از ۱ تا {most} گزینه دارد
    help: "هر گزینه را به شکل `label: [steps]` بنویسید"
  unknown_action:
    message: اقدامی به نام {name!q} تعریف نشده است
    help: آن را زیر `actions` تعریف کنید
  not_on_offer:
    message: حرکت {action} میان گزینه‌ها نیست
    help: "یکی از این‌ها را به کار ببرید: \u2068{offered}\u2069"
  holds_a_kind:
    message: "{name!q} یک نوع کارت نگه می‌دارد، نه عدد"
    help: "با `set` به آن مقدار بدهید، مثل `set: {{counter: {name}, value: none}}`"
  needs_on:
    message: "هر شخصیت {name!q} خودش را دارد و اینجا گفته نشده مال کدام"
    help: "`on` را بیفزایید، مثل `on: me.character`"
  needless_on:
    message: "{name!q} روی شخصیت نیست"
    help: "`on` را بردارید، یا آن را `per: character` کنید"
  not_a_players_counter:
    message: "{name!q} شمارنده‌ای نیست که هر بازیکن داشته باشد"
    help: آن را با `gain` و `lose` تغییر دهید
  two_durations:
    message: "`rounds` و `until` هر دو مدت آن را می‌گویند"
    help: یکی از این دو را بردارید
  not_playable:
    message: فقط شخصیت را می‌توان بازی کرد
    help: "آن را از جایی برای شخصیت‌ها بردارید، مثل `me.hand`"
  cards_and_players:
    message: "`cards` روی کارت‌ها می‌گردد و `among` روی بازیکنان"
    help: یکی را بردارید، یا یک `for_each` را درون دیگری بگذارید
  unknown_argument:
    message: "{action!q} ورودی‌ای به نام {name!q} ندارد"
    help: "آن را در خود اقدام بیاورید، مثل `with: [{name}]`"
  missing_argument:
    message: "{action!q} مقداری برای {name!q} می‌خواهد"
    help: "بنویسید `do: {{action: {action}, with: {{{name}: …}}}}`"
  nothing_to_fail:
    message: "`fail` یک اقدام نام‌دار را پایان می‌دهد و اینجا چنین اقدامی نیست"
    help: این کارها را زیر `actions` بگذارید و با `do` اجرا کنید؛ `stop` یک `repeat` را پایان می‌دهد
