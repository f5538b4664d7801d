# Persian. This translation is model-written. \u2066 and \u2069 keep a formula left to right.
diff:
  same_rules: قانون‌های این دو یکی است.
  players: بازی اکنون برای {now} بازیکن است، نه {was}.
  rounds: بازی اکنون {now} دارد، نه {was}.
  restated: "{now} (پیش‌تر: {was})"
  new: {trigger: "قانون تازه: {text}", action: "اقدام تازه: {text}", entry: "تازه: {text}"}
  dropped: "دیگر در بازی نیست: {text}"
  as_written: "{sentence} در متن قانون اکنون \u2066`{now}`\u2069 آمده است، نه \u2066`{was}`\u2069."
  code: "\u2066`{code}`\u2069"
  reordered:
    triggers: قانون‌های ویژه به ترتیب دیگری اجرا می‌شوند.
    on_card: قانون‌های {name} به ترتیب دیگری اجرا می‌شوند.
    characters: شخصیت‌ها به ترتیب دیگری فهرست شده‌اند.
    score_cards: کارت‌های امتیاز به ترتیب دیگری فهرست شده‌اند.
    tags: نشان‌ها به ترتیب دیگری فهرست شده‌اند.
    counters: شمارنده‌ها به ترتیب دیگری فهرست شده‌اند.
    own_zones: جاهای کارت به ترتیب دیگری فهرست شده‌اند.
    actions: اقدام‌های نام‌دار به ترتیب دیگری فهرست شده‌اند.
    bonuses: پاداش‌ها به ترتیب دیگری فهرست شده‌اند.
    phases: مرحله‌ها به ترتیب دیگری می‌آیند.
    majorities: برتری‌ها به ترتیب دیگری فهرست شده‌اند.

  the_character: "{name}"
  new_character: "شخصیت تازه: {name} (اولویت {priority}، ارزش در دست {value})."
  new_score_card: "کارت امتیاز تازه: {name} (ارزش {value}، تعداد {copies})."
  gone: "{name} از بازی حذف شده است."
  renamed: نام «{was}» اکنون «{now}» است.
  one_copy: از {name} اکنون {now} کارت هست، نه {was}.
  copies: از {name} اکنون {now} کارت هست، نه {was}.
  priority: اولویت {name} اکنون {now} است، نه {was}.
  hand_value: ارزش {name} در دست اکنون {now} است، نه {was}.
  value: ارزش {name} اکنون {now} است، نه {was}.
  start: "{name} اکنون در آغاز در {now} است، نه در {was}."
  never_playable: "{name} دیگر بازی نمی‌شود."
  playable: "{name} اکنون فقط وقتی بازی می‌شود که {condition}."
  always_playable: "{name} را اکنون همیشه می‌توان بازی کرد."
  tag_added: "{name} اکنون نشان «{tag}» دارد."
  tag_removed: "{name} دیگر نشان «{tag}» ندارد."
  line:
    new: "{name} قانون تازه‌ای دارد. {text}"
    changed: یک قانون {name} عوض شده است. {text}
    dropped: "{name} دیگر این قانون را ندارد. {text}"
  prompt:
    card: متن پرسش {name} عوض شده است.
    rule: متن پرسش «{name}» عوض شده است.
    turn: متن یکی از پرسش‌های هر نوبت عوض شده است.
  text:
    changed: متن چاپی {name} عوض شده است.
    dropped: "{name} دیگر متن خودش را ندارد، پس متن چاپی‌اش از روی قانون‌ها ساخته می‌شود."
    turn:
      changed: متن چاپی نوبت عوض شده است.
      dropped: نوبت دیگر متن خودش را ندارد، پس متن چاپی‌اش از روی قانون‌ها ساخته می‌شود.
  order_text:
    changed: متن چاپی ترتیب نوبت‌ها عوض شده است.
    dropped: ترتیب نوبت‌ها دیگر متن خودش را ندارد، پس متن چاپی‌اش از روی قانون‌ها ساخته می‌شود.
  bonus_text:
    changed: متن چاپی پاداش «{name}» عوض شده است.
    dropped: پاداش «{name}» دیگر متن خودش را ندارد، پس متن چاپی‌اش از روی قانون‌ها ساخته می‌شود.

  turn: هر بازیکن در نوبت خود
  steps:
    changed: "{subject} اکنون {now} (پیش‌تر: {was})."
    instead: "{subject} اکنون {now} (به‌جای «{was}»)."
    first: "{subject} اکنون {now}."
    added: "{subject} اکنون افزون بر کار پیشین، {now}."
    removed: "{subject} دیگر چنین نمی‌کند: {was}."
    nor: "؛ "
    rewritten: "{subject} اکنون چنین می‌کند:{now}\nپیش‌تر:{was}"
    subtle: "{subject} این کار را به شیوهٔ دیگری می‌کند:{now}"
  old_pick:
    random: کارت تصادفی
    choose: کارت دلخواه
    highest: باارزش‌ترین کارت
    lowest: کم‌ارزش‌ترین کارت
    top: کارت رویی
    newest: تازه‌ترین کارت
  restated_below: "{now}\nپیش‌تر: {was}"
  as_written_below: "{sentence}\nدر متن قانون اکنون \u2066`{now}`\u2069 آمده است، نه \u2066`{was}`\u2069."
