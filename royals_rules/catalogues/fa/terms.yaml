terms:
  verbs:
    gain: گرفتن امتیاز
    lose: از دست دادن امتیاز
    set: تعیین امتیاز
    protect: در امان گذاشتن
    cancel: سوزاندن نوبت
    eliminate: بیرون کردن از بازی
    take_lead: سردست شدن
    one_of: یکی از چند گزینه
    may: کار دلخواه
    ask: واگذاری انتخاب
    offer: پیشنهاد به دیگران
    bid: پیشنهاد سربسته
    move: جابه‌جایی کارت
    take: برداشتن
    draw: کشیدن
    steal: دزدیدن
    give: دادن
    discard: دور انداختن
    peek: نگاه پنهانی
    show: نشان دادن
    swap: عوض کردن دو کارت
    shuffle: بُر زدن
    pass: رد کردن کارت‌ها
    choose_player: انتخاب بازیکن
    choose_card: انتخاب کارت
    choose_number: انتخاب عدد یا تاس
    choose_character: نام بردن شخصیت
    act: انجام اقدام
    if: اگر
    do: اجرای اقدام نام‌دار
    end_game: پایان بازی
    prevent: جلوگیری
    later: بعداً
    shift_priority: تغییر اولویت
    revalue: تغییر ارزش کارت
    for_each: برای هر بازیکن
    repeat: تکرار
    stop: پایان تکرار
    pay: پرداخت بها
    transfer: گرفتن امتیاز یا سکه از دیگری
    play: بازی کردن یک شخصیت
    end_round: پایان دادن به دور
    fail: ناکام ماندن
  about_verbs:
    gain: امتیاز بگیرید، یا سکه اگر بازی سکه دارد.
    lose: امتیاز از دست بدهید، یا از دیگری کم کنید.
    set: امتیاز یا سکه را روی عددی بگذارید.
    swap: دو کارت را عوض کنید، مثلاً از دو اندوخته.
    move: کارت‌ها را از هر جا به هر جای دیگر ببرید.
    shuffle: دسته، اندوخته یا دستی را بُر بزنید.
    pass: همه کارت‌هایشان را به بغل‌دستی می‌دهند.
    if: کاری را فقط در بعضی حالت‌ها بکنید، مثلاً وقتی عقب هستید.
    repeat: کاری را چند بار بکنید.
    later: کاری را دیرتر بکنید، مثلاً دور بعد.
    one_of: از میان چند کار یکی را انتخاب کنید.
    may: کاری که بازیکن می‌تواند بکند یا نکند.
    ask: بازیکن دیگری انتخاب می‌کند چه پیش بیاید.
    offer: به نوبت از دیگران بپرسید تا یکی بله بگوید.
    bid: همه پنهانی عددی می‌گویند.
    choose_player: بازیکنی را برای گام‌های بعد انتخاب کنید.
    choose_card: کارتی را برای گام‌های بعد انتخاب کنید.
    choose_number: عددی انتخاب کنید، یا به بخت بسپارید.
    choose_character: شخصیتی را برای گام‌های بعد نام ببرید.
    act: اقدام شخصیت دیگری را انجام دهید.
    do: یکی از اقدام‌های نام‌دارِ بخش قانون‌ها را اجرا کنید.
    prevent: جلوی حمله را بگیرید، در قانونی که هنگام هدف شدن شما اجرا می‌شود.
    for_each: کاری را برای هر بازیکن، یا هر حریف، یک بار بکنید.
    stop: تکراری را که این گام در آن است تمام کنید.
    pay: امتیاز یا سکه بپردازید. کسی که نتواند، گام‌های بعد از آن را انجام نمی‌دهد.
    transfer: امتیاز یا سکه را از بازیکنی به بازیکن دیگر ببرید.
    play: شخصیتی از دستتان بازی کنید و اقدامش را انجام دهید.
    fail: اقدام نام‌داری را که این گام در آن است تمام کنید.
  about_keys:
    counters: عددهایی که در طول بازی تغییر می‌کنند. گام «گرفتن امتیاز» در هر کارت می‌تواند به آن‌ها بیفزاید. برای اینکه در پایان به حساب بیایند، زیر «امتیازشماری» پاداشی بیفزایید.
    bonuses: امتیازهایی که هر بازیکن در پایان می‌گیرد. نامی بدهید و سپس انتخاب کنید برای چه باشد.
    params: عددی را که اینجا نام‌گذاری کنید می‌توان با همان نام به‌جای هر عدد دیگری نوشت.
    measures: چیزی که در پایان هر بازی حساب می‌شود. داوری‌ها آن را نشان می‌دهند، و می‌توان برایش هدف گذاشت.
  keys:
    name: نام
    description: توضیح
    text: متن دلخواه
    priority: اولویت
    hand_value: ارزش در دست
    value: ارزش
    copies: تعداد
    action: اقدام
    tags: برچسب‌ها
    playable: کی می‌توان بازی‌اش کرد
    must_play: کی باید بازی‌اش کرد
    triggers: قانون‌های ویژه
    start: جای آغاز
    bonus: پاداش پایانی
    art: تصویر
    color: رنگ
    flavor: متن حال‌وهوا
    rounds: دورها
    players: بازیکنان
    min: کمترین
    max: بیشترین
    params: عددهای نام‌دار
    counters: شمارنده‌ها، مانند سکه
    zones: جاهای دیگر برای کارت
    hands: پخش شخصیت‌ها
    deal: شیوهٔ پخش
    sets: دست‌ها
    size: اندازه
    market: بازار
    leftovers: کارت‌های برداشته‌نشده
    piles: اندوخته‌ها
    picks: انتخاب شخصیت
    open: رو
    order: ترتیب نوبت‌ها
    by: چه کسی انتخاب می‌کند
    first: کارت اول
    second: کارت دوم
    ties: بازیکنان برابر
    lead: سردست
    turn: هر نوبت
    actions: اقدام‌های نام‌دار
    scoring: امتیازشماری
    winner: برنده
    bonuses: پاداش‌ها
    tiebreak: در امتیاز برابر، برد با
    teams: تیم‌ها
    cannot_win: شرط محرومیت از برد
    per: تعداد
    seen_by: چه کسی می‌بیند
    holds: نوع کارت
    scores: کارت‌هایش امتیاز دارند
    when: کی
    do: گام‌ها
    steps: گام‌ها
    where: فقط برای
    once: فقط یک بار، برای سردست
    while: تا وقتی کارت اینجاست
    verbs: فقط در برابر
    amount: چند تا
    counter: چه چیزی
    who: چه کسی
    options: گزینه‌ها
    as: نام‌گذاری
    else: وگرنه
    among: از میان
    into: جای پیشنهادها
    from: از
    to: به
    pick: شیوهٔ انتخاب
    card: کارتی که پیش‌تر نام گرفته
    count: چند تا
    face_down: به پشت
    zone: کدام کارت‌ها
    most: فقط با بیشترین
    least: فقط با کمترین
    character: اقدام چه کسی
    if: شرط
    then: آن‌گاه
    kind: کدام کارت
    times: چند بار
    until: تا وقتی که
    prompt: پرسش دلخواه
    stats: عددهای نام‌دار، مانند بها
    values: یک نوع برای هر یک از این ارزش‌ها
    reveal: رو شدن
    turn_text: متن خودتان برای نوبت
    phases: مرحله‌های دیگر هر دور
    match: مسابقه‌ای از چند بازی
    games: تعداد بازی‌ها
    score: نتیجهٔ هر بازیکن
    keep: آنچه به بازی بعد می‌رود
    majorities: امتیاز برای بیشترین داشتن
    of: آنچه سنجیده می‌شود
    points: امتیاز
    fewest: کمترین اول است
    with: ورودی‌ها
    "on": روی کدام شخصیت
    cards: برای هر کارت در
    measures: سنجه‌های دلخواه
    aims: هدف‌ها
    locked: کارت‌های قفل‌شده
  keys_of:
    order:
      by: بر پایهٔ
      first: چه کسی اول است
    market:
      size: کارت‌های هر دور
    players:
      min: دست‌کم
      max: حداکثر
    counters:
      start: در آغاز
    picks:
      count: شخصیت‌های هر دور
    protect:
      rounds: برای چند دور
    shift_priority:
      amount: چه اندازه
    sets:
      of: تعداد کارت هر جور
    character:
      sets: امتیاز جور شدن
    score:
      sets: امتیاز جور شدن
    scoring:
      sets: امتیاز جور شدنِ هر کارت امتیاز
    option:
      where: فقط به این شرط
    majorities:
      ties: برابرها
    do:
      by: انجام‌دهنده
      then: اگر ناکام نماند
      else: اگر ناکام ماند
    measures:
      of: میانگین روی
  players:
    me: شما
    opponent: حریفی به انتخاب شما
    anyone: بازیکنی به انتخاب شما
    left: بازیکن سمت چپ
    right: بازیکن سمت راست
    lead: بازیکن آغازکننده (سردست)
    ahead: حریفی که بیشترین امتیاز را دارد
    behind: حریفی که کمترین امتیاز را دارد
  whose:
    me: شما
    opponent: یک حریف
    anyone: یک بازیکن دلخواه
    left: نفر سمت چپ
    right: نفر سمت راست
    lead: بازیکن آغازکننده
    ahead: پرامتیازترین حریف
    behind: کم‌امتیازترین حریف
  zones:
    deck: دسته
    market: بازار
    discard: دورریز
    reserve: ذخیره
    pile: اندوخته
    hand: دست
    played: شخصیت‌های روشده
    used: شخصیت‌های مصرف‌شده
  unset:
    count: از هر کدام یک کارت
    any: تعیین‌نشده
    pick: به انتخاب، یا از روی دسته
    where: همه
    character: شخصیت خودتان
    cannot_win: همه می‌توانند ببرند
    while: مثل معمول
    score: مجموع امتیازهایش
  words:
    any:
      choose: به انتخاب
      random: به قید قرعه
      highest: بیشترین
      lowest: کمترین
      top: رویی
      newest: تازه‌ترین
      everyone: همه
      characters: هر نوع شخصیت
      opponents: حریفان
      all: همه
      left: به چپ
      right: به راست
      open: رو
      hidden: پنهان
      secret: پنهانی
      owner: صاحبش
      nobody: هیچ‌کس
      player: یکی برای هر بازیکن
      table: یکی برای همه
      score_cards: کارت‌های امتیاز
      characters: شخصیت‌ها
      none: هیچ
      character: یکی روی هر شخصیت
      numbers: یک عدد
      together: همه با هم
      on_turn: هر کدام در نوبت خودش
      next_turn: نوبت بعدی بازیکن
      same: به ترتیب نوبت‌ها
      reverse: وارونه
      clockwise: ساعت‌گرد
      players: همهٔ بازیکنان
      winners: برندگان
      game: کل بازی
    first:
      lowest: کمترین عدد، مانند اولویت ۱
      highest: بیشترین عدد
    leftovers:
      bottom: زیر دسته می‌روند
      shuffle: در دسته بُر می‌خورند
      discard: دور ریخته می‌شوند
      stay: می‌مانند
      accumulate: می‌مانند و به آن‌ها افزوده می‌شود
    ties:
      clockwise: ساعت‌گرد می‌روند
      counterclockwise: پادساعت‌گرد می‌روند
      random: قرعه می‌کشند
      cancel: همه نوبتشان می‌سوزد
    lead:
      fixed: ثابت می‌ماند
      rotate: هر دور به چپ می‌چرخد
    winner:
      highest: بیشترین امتیاز
      lowest: کمترین امتیاز
    deal:
      identical: هر کس یک دست کامل
      shuffled: از دست‌های بُرخورده
      draft: گزینش کارت‌به‌کارت
      none: هیچ
    when:
      setup: پیش از دور اول
      before_market: پیش از پر شدن بازار
      round_start: در آغاز دور
      reveal: هنگام رو شدن شخصیت‌ها
      round_end: در پایان دور
      game_end: در پایان بازی
      card_lost: وقتی کارتی از دست می‌دهید
      card_gained: وقتی کارتی می‌گیرید
      targeted: وقتی کسی شما را هدف می‌گیرد
      this_gained: وقتی این کارت را می‌گیرید
      this_lost: وقتی این کارت را از دست می‌دهید
    majority_ties:
      share: رتبه‌هایی را که پر می‌کنند تقسیم می‌کنند
      split: بهترین رتبه‌شان را تقسیم می‌کنند
      all: هر کدام بهترین رتبه را می‌گیرند
      none: چیزی نمی‌گیرند
    match_lead:
      fixed: همیشه بازیکن اول
      rotate: هر بازیکن به نوبت
      winner: برندهٔ بازی پیش
  expressions:
    always: همیشه
    never: هرگز
    first_round: دور اول است
    later_round: دور اول نیست
    last_round: دور آخر است
    lowest_score: کمترین امتیاز را دارید
    highest_score: بیشترین امتیاز را دارید
    acts_first: نوبت اول با شماست
    has_costly_card: کارتی با امتیاز منفی دارید
    costly: کارت‌های منفی
    gainful: کارت‌های مثبت
    rich: کارت‌های ۳ امتیازی و بیشتر
    ahead: بازیکنان جلوتر از شما
    behind: بازیکنان عقب‌تر از شما
    score: امتیاز
    cards: شمار کارت‌های اندوخته
    priority: اولویت
    per_card: یک امتیاز برای هر کارت اندوخته
    per_kind: یک امتیاز برای هر نوع کارت در اندوخته
    best_card: بهترین تک‌کارت
    most_cards: بیشترین کارت
    fewest_cards: کمترین کارت
    earliest_turn: زودترین نوبت در دور آخر
    two_wins: کسی دو بازی را برده باشد
    three_wins: کسی سه بازی را برده باشد
    wins: تعداد بردها
  usual_names: {player: بازیکن, choose_player: حریف, choose_card: گرو, choose_number: تاس, choose_character: نامبرده}
