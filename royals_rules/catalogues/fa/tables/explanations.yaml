# Persian. This translation is model-written.
# The help of keys and verbs, by its English sentence. One that is not here stays in English.
"The name shown to players.": نامی که بازیکنان می‌بینند.
