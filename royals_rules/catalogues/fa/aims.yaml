# Persian. This translation is model-written. The keys are those of en/aims.yaml.
aims:
  metric_name:
    message: "{name!q} نام یکی از سنجه‌های آماده است"
    help: به سنجهٔ خودتان شناسهٔ دیگری بدهید، مانند `my_{name}`
  too_many: {message: "هر گونه حداکثر {most} سنجهٔ دلخواه دارد", help: چندتا را بردارید}
  unknown:
    message: "{name!q} نه سنجه است، نه نرخ بازی شدن و نه نرخ برداشته شدن"
    help: نام سنجه‌ای مانند `shared_wins` را بیاورید، یا آن را زیر `measures` تعریف کنید
  name_a_card: نام یکی از کارت‌ها را در همان کلید بیاورید، مانند {example!q}
  not_a_number: {message: "{text!q} عدد نیست", help: "عددی مانند `0.25` یا `25%` بنویسید"}
  not_a_share: {message: "{name!q} درصد نیست", help: نشانهٔ `%` را بردارید}
  share_out_of_range:
    message: "{name!q} یک سهم است، پس میان ۰ و ۱ است"
    help: عددی از ۰ تا ۱ یا یک درصد بنویسید، مانند `0.5` یا `50%`
  meant_percent: منظورتان `{number}%` بود؟
  out_of_range: {message: "{name!q} نمی‌تواند چنین مقداری داشته باشد", help: مقداری دست‌یافتنی بنویسید}
  crossed: {message: "حد پایین از حد بالا بیشتر است، پس این هدف برآوردنی نیست", help: جایشان را عوض کنید}
  no_bound: {message: "هدف {name!q} هیچ حدی ندارد", help: "به آن `min` یا `max` بدهید"}
  no_count:
    message: این هدف برای تعدادی از بازیکنان است که این گونه نمی‌پذیرد
    help: آن را برای {counts} بازیکن بگذارید، یا برش دارید

  title: هدف‌ها
  at_most: حداکثر {high}
  at_least: دست‌کم {low}
  between: "{low} تا {high}"
  wish: "{figure}: {bounds}"
  line: "{wish}. با {players} بازیکن {value} است."
  heading: {players: بازیکنان, value: مقدار, before: پیش از تغییر, after: پس از تغییر}
  status: {met: برآورده, missed: برآورده‌نشده, open: نامعلوم}
  missed: "هدف برآورده‌نشده: \u2068{variant}\u2069"
  open: "هدف نامعلوم: \u2068{variant}\u2069"
  summary: "هدف‌ها: {met} برآورده، {missed} برآورده‌نشده، {open} نامعلوم."
  none: "\u2068{file}\u2069 هدفی ندارد."

figure_name:
  measure: {title: "{name}", in_sentence: "«{name}»"}
  play_rate: {title: "نرخ بازی شدن {card}", in_sentence: "نرخ بازی شدن {card}"}
  take_rate: {title: "نرخ برداشته شدن {card}", in_sentence: "نرخ برداشته شدن {card}"}

path:
  no_key: {message: "{name!q} در {parent!q} نیست"}
  no_top_key: {message: "گونهٔ بازی چیزی به نام {name!q} ندارد"}
  end_there: مسیر را همان‌جا تمام کنید
