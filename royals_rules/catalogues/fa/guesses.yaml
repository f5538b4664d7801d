# Persian. This translation is model-written. The keys are explained in the English catalogue.
guesses:
  always_asks_me: "این گام همیشه از `me` می‌پرسد؛ تصمیم را با `ask: {{who: left, options: {{…}}}}` به بازیکن دیگری بسپارید، یا با `offer` به نوبت از آن‌ها بپرسید"
  may_else: "برای آنکه هر دو پاسخ گام‌هایی داشته باشند، بنویسید `one_of: {{yes: […], no: […]}}`"
  public_answer: این پاسخ را همه می‌شنوند؛ فقط `bid`، انتخاب شخصیت و کارتی که با `face_down` جابه‌جا شود پنهان می‌مانند
  option_list: "به هر گزینه نامی بدهید، مانند `{{safe: [{{gain: 1}}], bold: [draw]}}`"
  do_list: "این `do` یک اقدام نام‌دار را اجرا می‌کند؛ گام‌ها مستقیم در فهرست خودشان می‌آیند، مانند `may: [draw]`"
  ask_then: "گام‌های هر پاسخ را جلوی خودش بنویسید، مانند `ask: {{who: left, options: {{yes: […], no: […]}}}}`"
  offer_who: "کسانی را که از آن‌ها پرسیده می‌شود محدود کنید، مانند `where: player == left`، یا برای یک بازیکن از `ask` استفاده کنید"
  prompt_beside: "`prompt` را با `{verb}` هم‌تراز کنید، مانند `{{{verb}: …, prompt: …}}`"
  stray_prompt: "این بخشی از همان گامی است که می‌پرسد و پیش از آن `-` نمی‌آید، مانند `{{may: [draw], prompt: …}}`"
  asks_nothing: این گام چیزی نمی‌پرسد؛ `prompt` را به گامی بدهید که می‌پرسد، مانند `may` یا `ask`
  bluff: ادعا را با `may` بنویسید و به چالش کشیدنش را با `offer` (`royals show bluff` را ببینید)
  auction: گام `bid` را در یک قانون ویژه به کار ببرید (`royals show auction` را ببینید)
  bid_into: "هر پیشنهاد در یکی از شمارنده‌های همان بازیکن ثبت می‌شود، مانند `into: price`"
  bid_is_sealed: پیشنهادها همیشه پنهانی‌اند؛ برای پیشنهاد آشکار، `choose_number` را با `by` درون یک `for_each` به کار ببرید
  bid_pays_nothing: پیشنهاد فقط شمارنده‌اش را پر می‌کند؛ پرداخت و پاداشش را در گام‌های بعدی بنویسید (`royals show auction` را ببینید)
  bare_counter: "فقط نام شمارنده را بنویسید، مانند `into: {name}`"
  secret_number: "این عدد را همه می‌شنوند؛ برای عدد پنهانی بنویسید `bid: {{into: price, max: 3}}`"
  reaction: "این را به کارت بیفزایید: `triggers: {{block: {{when: targeted, while: hand, do: [{{may: [prevent]}}]}}}}`"
  card_trigger: "قانون‌های خود کارت زیر `triggers` می‌آیند، هر کدام با یک شناسه: `triggers: {{income: {{when: round_end, do: […]}}}}`"
  passive: توانایی ماندگار را در `triggers` کارت بنویسید؛ تا وقتی کارت در جایی باشد که `while` می‌گوید، هنگام رویدادی مانند `round_end` اجرا می‌شود
  ability: برای کاری که در نوبتش می‌کند `action` بنویسید، و برای کاری که هنگام یک رویداد می‌کند `triggers`
  score_card_action: "کارت امتیاز نوبت ندارد؛ به آن `triggers` بدهید، مانند `triggers: {{income: {{when: round_end, do: […]}}}}`، یا یک `bonus`"
  never_played: فقط شخصیت در دست گرفته و بازی می‌شود؛ کارت امتیاز `value`، `bonus` و `triggers` دارد
  character_bonus: از `hand_value` استفاده کنید که می‌تواند عبارت باشد، یا از `scoring.bonuses`
  changing_value: "به آن `bonus` بدهید که در پایان حساب می‌شود، یا ارزشش را در میانهٔ بازی با `revalue: {{kind: gold, value: 5}}` تغییر دهید"
  trigger_list: "به هر قانون ویژه به‌جای `-` یک شناسه بدهید، مانند `triggers: {{income: {{when: round_end, do: […]}}}}`"
  optional_trigger: "برای آنکه بازیکن بتواند نپذیرد، بنویسید `do: [{{may: […], prompt: …}}]`"
  card_once: "برای هر نسخهٔ کارت یک بار اجرا می‌شود؛ برای مصرف شدن کارت، آن را به جای دیگری ببرید، مانند `move: {{card: this, to: …}}`"
  bare_zone: "فقط نام جای کارت را بنویسید، مانند `while: {name}`؛ آن وقت صاحبش `me` است"
  one_zone: یک جای کارت را نام ببرید، و برای هر جای دیگر قانون ویژهٔ جداگانه‌ای بنویسید
  while_condition: "جایی را بنویسید که کارت در آن است، مانند `while: hand`؛ شرط زیر `where` می‌آید"
  while_off_card: این قانون ویژه را زیر `triggers` خود کارت ببرید؛ شرط زیر `where` می‌آید
  this_card: "پس از فعل بنویسید `{{card: this}}`؛ مقدارِ تنها یعنی تعداد کارت‌ها"
  from_zone: "پس از فعل بنویسید `{{from: {zone}}}`؛ مقدارِ تنها یعنی تعداد کارت‌ها"
  show_to: "فقط `me` پنهانی نگاه می‌کند؛ برای نشان دادن کارت به بازیکن دیگر بنویسید `show: {{to: left}}`"
  bare_prevent: فقط بنویسید `prevent`؛ `verbs` در همان قانون ویژه می‌گوید جلوی کدام گام‌ها گرفته شود
  redirect: نمی‌شود گامی را به سوی بازیکن دیگری برگرداند؛ با `prevent` جلویش را بگیرید و با گامی از خودتان `actor` را نشانه بگیرید
  act_for_another: "فقط شخصیت را نام ببرید؛ برای آنکه دیگران اقدامش را انجام دهند، گام را درون یک `for_each` با `as: me` بگذارید"
  robbed: "برای لحظهٔ پیش از آن `targeted` را با `verbs: [steal]` به کار ببرید، و برای لحظهٔ پس از آن `card_lost` را"
  played: از `reveal` استفاده کنید، یا گام‌ها را در `action` شخصیت بگذارید
  lost: از `card_lost` استفاده کنید که پس از بیرون رفتن کارتی از اندوخته پیش می‌آید
  turn_event: نوبت رویدادی ندارد؛ گام‌ها را در `turn` یا در `action` یک شخصیت بگذارید
  next_round_trigger: "برای همهٔ دورها از `round_start` استفاده کنید، و فقط برای دور بعد از گام `later: {{when: round_start, do: […]}}`"
  next_round: از `round_start` استفاده کنید؛ گام‌ها در آغاز دور بعد اجرا می‌شوند
  later_event: "`later` فقط منتظر یکی از رویدادهای دور یا `game_end` می‌ماند؛ شمارنده‌ای را مقدار بدهید و آن را در یک قانون ویژه بسنجید"
  later_rounds: "این گام تا نخستین بارِ آن رویداد صبر می‌کند، مانند `when: round_start`؛ برای صبر بیشتر، یک `later` را درون دیگری بگذارید"
  protect_rounds: "بنویسید `protect: {{rounds: {number}}}`"
  protect_from: "امان جلوی همهٔ گام‌ها را می‌گیرد؛ برای گرفتن جلوی برخی از آن‌ها، قانون ویژه‌ای با `when: targeted`، `verbs` و `prevent` بنویسید"
  priority_counter: "اولویت را با `shift_priority: -3` تغییر دهید"
  value_counter: "ارزش کارت را با `revalue: {{kind: {kind}, value: 5}}` تغییر دهید"
  revalue_keys: "آن را مانند `revalue: {{kind: gold, value: 5}}` بنویسید"
  counter_of: "فقط نام شمارنده را بنویسید، مانند `counter: {name}`، و بازیکنش را زیر `who` بیاورید"
  extra_turn: "نوبت اضافه وجود ندارد؛ گام‌های `turn` را تکرار کنید، یا با `picks: {{count: 2}}` به همه دو نوبت بدهید"
  solo: بازی تک‌نفره وجود ندارد؛ هر بازی دست‌کم ۲ بازیکن دارد، و `royals play` جایگاه‌های دیگر را به ربات‌ها می‌دهد
  pick_count: "بنویسید `picks: {{count: {number}}}`"
  secret_picks: "انتخاب‌ها پنهانی‌اند، مگر آنکه بنویسید `open: true`"
  fixed_picks: همه به تعدادی ثابت و یکسان انتخاب می‌کنند، که همان `count` است
  draft: "بنویسید `hands: {{deal: draft}}`"
  draft_passing: در دست‌چین کردن، هر کس یک کارت نگه می‌دارد و بقیه را به نفر سمت چپ می‌دهد؛ این را نمی‌شود تغییر داد
  deal: "بنویسید `hands: {{deal: {deal}}}`"
  hand_size: "بنویسید `hands: {{deal: shuffled, size: {number}}}`"
  can_win: "بگویید چه کسی نمی‌تواند ببرد، مانند `cannot_win: count(me.pile) < 3`"
  win: هیچ گامی بازی را نمی‌برد؛ با `gain` امتیاز کافی بدهید و سپس `end_game` را به کار ببرید
  match_games: "بنویسید `match: {{games: {number}}}`"
  on_turn: "بنویسید `picks: {{reveal: on_turn}}`"
  protect_until: "برای این دور و دور بعد بنویسید `rounds: 2`، یا `until: next_turn`"
  moves_cards: "این کارت جابه‌جا می‌کند، به تعدادی که `count` بگوید؛ امتیاز را با `transfer: {{amount: 2, from: left}}` جابه‌جا کنید"
