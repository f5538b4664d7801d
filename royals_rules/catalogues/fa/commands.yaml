# Persian. This translation is model-written. Problems are in English only.
terminal:
  interrupted: کار نیمه‌تمام ماند.
  starting: آغاز کار
  status: "{percent}٪  {stage}"
  status_with_time: "{percent}٪  {stage}؛ حدود {left} مانده"
  seconds: "{count} ثانیه"
  minutes: "{count} دقیقه"
  took: "{seconds:.1f} ثانیه طول کشید."
  wrote: "نوشته شد: \u2068{file}\u2069"
  saved_later: بازی ادامه دارد و در پایان یا هنگام خروج ذخیره می‌شود.
  undone_secret: "انتخابی پس گرفته شد، ولی پیش از آن کارت، انتخاب یا پیشنهادی پنهان به چشم {who} رسیده بود."

commands:
  tune:
    name: "{name}، تنظیم‌شده"
