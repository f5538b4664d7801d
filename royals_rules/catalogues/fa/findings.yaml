# Persian. This translation is model-written. The keys are explained in the English catalogue.
# \u2066 or \u2068 and then \u2069 keep a figure, a flag or a Latin name whole in right-to-left text.
finding:
  fault: "با {players} بازیکن، {facts}. پیشنهاد: {advice}."
  fault_with_remarks: "با {players} بازیکن، {facts}. {remarks} پیشنهاد: {advice}."
  newcomers_differ: "در نخستین شب بازی (ربات‌های \u2068{bots}\u2069) وضع فرق می‌کند: {facts}."
  newcomers_differ_without_command: "در نخستین شب بازی وضع فرق می‌کند: {facts}."
  mended: پیش‌تر با {players} بازیکن، {before}. اکنون {now}.
  mended_alone: پیش‌تر با {players} بازیکن، {before}. این دیگر پیش نمی‌آید.
  likely: این محتمل است، اما ثابت نشده.
  not_ruled_out: "با {players} بازیکن، {fault}: {facts}."
  fault_gone: ایراد از میان می‌رود
  at_a_risk: "{advice}. زیانی که رد نشد: {risk}"
  at_a_cost: "{advice}. بهای اصلی آن: {loss}"
  other_counts: با {counts} بازیکن هم دیده می‌شود.
  proven_remedy: "{remedy} (\u2066`{flags}`\u2069)؛ آن‌گاه {facts}"
  proven_remedy_without_command: "{remedy}؛ آن‌گاه {facts}"

fault:
  seat_bias:
    facts: جایگاه {best_seat} در {best_wins} و جایگاه {worst_seat} در {worst_wins} از بازی‌ها می‌برد
    team_facts: تیم جایگاه {best_seat} در {best_wins} و تیم جایگاه {worst_seat} در {worst_wins} از بازی‌ها می‌برد
    advice: "ترتیب نوبتی که کمتر به جایگاه وابسته باشد، مانند \u2066`order.ties: random`\u2069"
    advice_without_command: ترتیب نوبتی که کمتر به جایگاه وابسته باشد، مانند قرعه‌کشی در تساوی
    find_rule: "یافتن قانونی که میان جایگاه‌ها فرق می‌گذارد، مانند قانونی دربارهٔ سردست (\u2066`lead`\u2069)"
    find_rule_without_command: یافتن قانونی که میان جایگاه‌ها فرق می‌گذارد، مانند قانونی دربارهٔ سردست
  little_skill:
    facts: یک بازیکن آموزش‌دیده در برابر بازیکنانی که تصادفی انتخاب می‌کنند فقط در {wins} از بازی‌ها می‌برد، در حالی که سهم عادلانه {fair} است
    advice: "دادن تصمیم‌های بیشتر به بازیکنان، مانند برداشتن از بازار (\u2066`take`\u2069) به‌جای ندیده کشیدن (\u2066`draw`\u2069)"
    advice_without_command: دادن تصمیم‌های بیشتر به بازیکنان، مانند برداشتن از بازار به‌جای ندیده کشیدن
  many_ties:
    facts: "{share} از بازی‌ها با برد مشترک تمام می‌شود"
    advice: "افزودن به \u2066`scoring.tiebreak`\u2069"
    advice_without_command: افزودن قانونی برای رفع تساوی
  runaway_leader:
    facts: کسی که پس از دور {round} از {rounds} به‌تنهایی پیشتاز است در {wins} از بازی‌ها می‌برد
    advice: کمک به عقب‌مانده‌ها، یا امتیاز بیشتر در دورهای پایانی
    in_match: "کسی که پس از بازی {round} از {rounds} به‌تنهایی پیشتاز است {wins} از مسابقه‌ها را می‌برد"
  wasted_turns:
    facts: "{share} از نوبت‌ها هدر می‌رود، چون اقدام چیزی را عوض نمی‌کند"
    advice: دادن کاری به {character} برای وقتی که اقدامش چیزی برای اثر گذاشتن ندارد
  lost_turns:
    facts: "{share} از نوبت‌ها می‌سوزد"
    advice: شخصیت‌های بیشتر، یا جریمه‌ای ملایم‌تر
  never_on_offer:
    facts: در {games} هیچ‌کس نتوانست {character} را بازی کند
    advice: "آسان‌تر کردن شرط \u2066`playable`\u2069 آن، یا پخش کردنش میان بازیکنان"
    advice_without_command: بهایی کمتر یا شرطی آسان‌تر برای بازی کردنش، یا پخش کردنش میان بازیکنان
  character:
    facts: "{share} از کسانی که دستشان می‌رسد، {character} را بازی می‌کنند"
    with_gain: "{share} از کسانی که دستشان می‌رسد، {character} را بازی می‌کنند و نوبت آن {points:.1f} امتیاز می‌آورد"
    advice: "اقدامی دیگر یا ارزش در دستِ دیگر؛ \u2066`royals improve`\u2069 می‌تواند دنبالش بگردد"
    advice_without_command: اقدامی دیگر یا ارزش در دستِ دیگر
  dominant_line:
    beats_adapted: همیشه بازی کردنِ {picks} حتی در برابر بازیکنانی که برای آن تمرین کرده‌اند در {wins} از بازی‌ها می‌برد، در حالی که سهم عادلانه {fair} است
    followed: بازیکنان خوب همگی {picks} را بازی می‌کنند (دست‌کم {share} از انتخاب‌های هر دور) و حتی وقتی می‌دانند حریف چنین می‌کند راه بهتری نمی‌یابند
    then: "، سپس "
    advice: "ضعیف کردن اقدامی که این ترتیب بیش از همه به آن تکیه دارد، یا پخش تصادفی دست‌ها (\u2066`hands.deal: shuffled`\u2069)"
    advice_without_command: ضعیف کردن اقدامی که این ترتیب بیش از همه به آن تکیه دارد، یا پخش تصادفی دست‌ها
  decisive_card:
    facts: کسی که بازی را با {card} تمام می‌کند در {wins} از بازی‌ها می‌برد، در حالی که سهم عادلانه {fair} است
    advice: ارزشی نزدیک‌تر به کارت‌های دیگر
    of_several: کسی که بازی را با بیشترین تعداد {card} تمام می‌کند در {wins} از بازی‌ها می‌برد، در حالی که سهم عادلانه {fair} است
    own_rules: قانونی ملایم‌تر روی آن کارت
  dominant_option:
    facts: در {choice}، «{answer}» هرگز به انتخابش نمی‌ارزد (در {share} از موارد انتخاب می‌شود)
    in_use: در {choice}، «{answer}» در {share} از موارد انتخاب می‌شود
    advice: پرسودتر کردن آن پاسخ، کم‌سودتر کردن پاسخ‌های دیگر، یا حذف این انتخاب
  dead_rule:
    named: قانون «{name}»
    action: اقدام {character}
    works_at_random: "{facts}، هرچند با بازیکنان تصادفی چنین نیست"
    idle:
      facts: "{rule} در {games} هرگز چیزی را عوض نکرد"
      advice: وارسی اینکه گام‌هایش چیزی برای اثر گذاشتن داشته باشند
    never_ran:
      facts: "{rule} در {games} هرگز به کار نیامد"
      advice: آسان‌تر کردن شرط آن، یا حذفش

fault_name:
  decisive-card: کارتی که سرنوشت بازی را تعیین می‌کند
  dominant-option: پاسخی که هرگز نمی‌ارزد
  seat-bias: نابرابری جایگاه‌ها
  dominant-line: ترتیب ثابتی که بیش از حد خوب است
  dominant-character: شخصیتی که همیشه بازی می‌شود
  unplayed-character: شخصیتی که به‌ندرت بازی می‌شود
  little-skill: نقش اندک مهارت
  many-ties: تساوی‌های زیاد
  runaway-leader: پیشتاز دست‌نیافتنی
  wasted-turns: نوبت‌های هدررفتهٔ زیاد
  rule-never-fires: قانونی که کاری نمی‌کند

remedy:
  no_seat_tiebreak: رفع تساوی‌ای که به جایگاه وابسته نباشد
  rotate_lead: چرخاندن سردستی پس از هر دور
  draw_lots: قرعه‌کشی برای نوبت‌های مساوی
  head_start: "{count} امتیاز برای جایگاه {seat}"
  handicap: "{count} امتیاز برای همه جز جایگاه {seat}"
  no_copies: کنار گذاشتن آن
  any_change: "این تغییر: «{change}»"
  best_card_tiebreak: رفع تساوی با بهترین کارت
  order_tiebreak: رفع تساوی با ترتیب نوبتِ دور آخر
  value: رساندن ارزش آن به {value}
  hand_value: رساندن ارزش در دستِ آن به {value}
  rotate_match_lead: چرخاندن سردستی از بازی‌ای به بازی دیگر

trust:
  title: با احتیاط بخوانید
  shaky: "بازیکنان آموزش‌دیده هنوز بر این بازی مسلط نشده‌اند، پس آنچه می‌آید شاید با تمرین بیشتر عوض شود. {reasons} برای وارسی، \u2066`{command}`\u2069 را اجرا کنید."
  shaky_without_command: "بازیکنان آموزش‌دیده هنوز بر این بازی مسلط نشده‌اند، پس آنچه می‌آید شاید با تمرین بیشتر عوض شود. {reasons}"
  with_players: با {players} بازیکن، {doubts}.
  in_variant: "در \u2068{variant}\u2069 با {players} بازیکن، {doubts}."
  challenger: چالشگری که در برابر آن‌ها تمرین کرده است در {wins} از بازی‌ها می‌برد، در حالی که سهم عادلانه {fair} است
  search: ربات جست‌وجوگر در برابر آن‌ها در {wins} از بازی‌ها می‌برد، در حالی که سهم عادلانه {fair} است
  seat_habits: گروه‌هایی که جداگانه آموزش دیده‌اند یکسان بازی نمی‌کنند، چنان‌که برد جایگاه {seat} از {least} تا {most} است
  character_habits: گروه‌هایی که جداگانه آموزش دیده‌اند یکسان بازی نمی‌کنند و {character} را در {least} تا {most} از موارد به کار می‌برند

first_evening:
  title: در نخستین شب بازی
  note: با {players} بازیکن تازه‌کار، {new}. با بازیکنان کارآزموده، {practised}.
  share: "{share} چنین می‌کنند"
  move: "{metric} از {a} به {b} می‌رسد"

verdict:
  title: داوری
  overall:
    better: پیشرفت است، و هر زیان محسوسی رد شد.
    mixed: بده‌بستان است.
    worse: پس‌رفت است.
    no-change: "تفاوتی نیست که بازیکنان حس کنند: بازه‌ها چنین تفاوتی را رد می‌کنند."
    unclear: نامعلوم است.
    different: بازی فرق کرده است، اما به‌طور محسوس بهتر یا بدتر نیست.
    identical: "بدون تفاوت: همهٔ سنجه‌ها درست یکسان درآمدند."
    decisive_card: "پس‌رفت: اکنون یک کارت سرنوشت بازی را تعیین می‌کند."
    unfinished: هنوز داوری‌ای در دست نیست.
  main_gain: "سود اصلی: {change}."
  main_loss: "زیان اصلی: {change}."
  main_change: "تغییر اصلی: {change}."
  change: "{metric}، از {a} به {b} با {players} بازیکن"
  new: با {players} بازیکن، {now}، در حالی که پیش‌تر {before}
  new_alone: با {players} بازیکن، {now}
  mended: با {players} بازیکن، {now}، در حالی که پیش‌تر {before}
  mended_alone: با {players} بازیکن، دیگر چنین نیست که {before}
  open:
    change: "تغییری تا {far_end} در {metric} نه ثابت شد و نه رد: با {players} بازیکن از {a} به {b} رسید."
    new_fault: "شاید این ایراد را بیاورد: {fault}. با {players} بازیکن، {facts}."
    mended_fault: "شاید این ایراد را برطرف کند: {fault}. با {players} بازیکن، {facts}."
    too_little: از این تعداد بازی، یا از یک گروه بازیکن، نمی‌توان چیزی گفت.
  to_settle: "اجرایی بزرگ‌تر شاید تکلیف را روشن کند:"
  greedy_caveat: "ربات‌های حریص فقط یک دور جلوتر را می‌بینند؛ برای بازیِ کارآزموده \u2066`--bots trained`\u2069 را بنویسید."
  heading:
    better: بهتر
    worse: بدتر
    changed: متفاوت؛ داوری با شما
    new_faults: ایرادهای تازه
    mended: ایرادهای برطرف‌شده
    open: هنوز روشن نیست
    only_b: با {counts} بازیکن، که فقط ب را می‌توان بازی کرد
  label: {better: بهتر, worse: بدتر, changed: متفاوت, same: همانند, open: نامعلوم}
  moved: "{metric}: {moves}."
  move: از {a} به {b} با {players} بازیکن
