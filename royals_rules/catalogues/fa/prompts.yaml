prompts:
  spellings: {"yes": "آره|آری|بلی", "no": خیر}
  attack: "{who} می‌خواهد این کار را با شما بکند: {clause}"
  asked_by: "{who} از شما می‌پرسد"
  asked_by_under: "{who} بنا بر «{rule}» از شما می‌پرسد"
  asked_by_card: "کارت {card} از شما می‌پرسد"
  asked_by_rule: "قانون «{rule}» از شما می‌پرسد"
  may: می‌خواهید {steps}؟
  verbs:
    take: {card: "کدام کارت را از {zone} برمی‌دارید؟", player_from: از چه کسی برمی‌دارید؟}
    draw: {card: "کدام کارت را از {zone} می‌کشید؟"}
    steal: {card: "کدام کارت را از {zone} می‌دزدید؟", player_from: از چه کسی می‌دزدید؟}
    give: {card: "کدام کارت را از {zone} می‌دهید؟", player_to: آن را به چه کسی می‌دهید؟}
    discard: {card: "کدام کارت را از {zone} دور می‌اندازید؟"}
    swap: {card: "کدام کارت را از {zone} عوض می‌کنید؟"}
    show: {card: "کدام کارت را از {zone} نشان می‌دهید؟", player_to: آن را به چه کسی نشان می‌دهید؟}
    peek: {player_from: کارت چه کسی را می‌بینید؟}
    act: {player: اقدام چه کسی را انجام می‌دهید؟}
    ask: {player: از چه کسی می‌پرسید؟}
    protect: {player: چه کسی را در امان نگه می‌دارید؟}
    cancel: {player: نوبت چه کسی را می‌سوزانید؟}
    eliminate: {player: چه کسی را از بازی بیرون می‌کنید؟}
    choose_player: {player: چه کسی را انتخاب می‌کنید؟}
    play: {card: "کدام کارت را از {zone} بازی می‌کنید؟"}
    pay: {player: "به چه کسی می‌پردازید؟"}
    transfer: {player_from: "از چه کسی می‌گیرید؟", player_to: "به چه کسی برسد؟"}
  accept: می‌پذیرید؟
  done_by: "{who} {steps}"
  done_by_long: "{who} چنین می‌کند: {steps}"
  if_nobody: "اگر دیگران هم بله نگویند، {outcome}"
  sealed: "این پیشنهاد سربسته است: تا همه پیشنهاد نداده‌اند کسی آن را نمی‌فهمد، و سپس «{name}» شما می‌شود"
  number: کدام عدد را انتخاب می‌کنید؟
  bid: چه پیشنهادی می‌دهید؟
  draft: "دست‌ها دست‌چین می‌شوند: یک کارت را پنهانی نگه می‌دارید و بقیه را به {who} می‌دهید"
  keep: کدام شخصیت را نگه می‌دارید؟
  picked: "تا اینجا {characters} را انتخاب کرده‌اید"
  pick_of: کدام شخصیت را بازی می‌کنید؟ (انتخاب {number} از {picks})
  nothing_to_answer: چیزی برای پاسخ دادن ندارید، اما دیگران نباید این را بفهمند. کمی درنگ کنید و کلید ورود را بزنید.
  again_number: این از گزینه‌ها نیست. عددی از {low} تا {high} بنویسید، یا «راهنما».
  again_yes_or_no: «بله» یا «نه» بنویسید، یا «راهنما».
  before_rounds: میز پیش از دور نخست، از دید {who}
  packet: بسته
  protected_until: در امان تا پایان دور {round}
  shift: اولویت {amount} در رو شدن بعدی
  values: "ارزش‌های تازه: {cards}"
  changed_value: "{name} {value} (پیش‌تر {before})"
  now_worth: ارزش کنونی {value}.
  waiting: {one: "در انتظار برای {who}: {clause}", other: "در انتظار برای {who}، {count} بار: {clause}"}
  secret_bid: "این پیشنهاد پنهان می‌ماند و «{name}» شما می‌شود"
