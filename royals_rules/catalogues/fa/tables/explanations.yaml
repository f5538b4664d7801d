# Persian. This translation is model-written.
# The help of keys, verbs and events, by its English sentence. One that is not here stays in English.
"The variant to start from: a bundled name, or a path from this file.":
  "گونه‌ای که کار از آن شروع می‌شود: نام یک گونهٔ آماده، یا مسیری نسبت به این پرونده."
"CSV, TSV or XLSX files that list cards, laid under this file as a parent would be.":
  پرونده‌های CSV، TSV یا XLSX با فهرست کارت‌ها، که مانند یک گونهٔ پایه زیر این پرونده قرار می‌گیرند.
"How many rounds a game has.":
  تعداد دورهای بازی.
"The cards that players pick from their hands.":
  کارت‌هایی که بازیکنان از دستشان انتخاب می‌کنند.
"What it scores if it is still in hand at the end.":
  امتیاز آن، اگر در پایان بازی هنوز در دست باشد.
"What it does when its player performs `act`.":
  کاری که می‌کند، وقتی بازیکنش `act` را انجام دهد.
"The name shown to players.":
  نامی که بازیکنان می‌بینند.
"Your own wording, shown in place of the sentences made from the steps.":
  متن خودتان، که به‌جای جمله‌های ساخته‌شده از گام‌ها نشان داده می‌شود.
"How many there are in one set.":
  تعداد آن در هر سری.
"Labels that expressions test, as in `card.cursed`.":
  نشان‌هایی که می‌شود در عبارت‌ها سنجید، مانند `card.cursed`.
"It may be picked only while this is true.":
  فقط وقتی می‌شود آن را انتخاب کرد که این شرط برقرار باشد.
"While this is true of a playable character in hand, only such characters may be picked.":
  تا وقتی این شرط برای یکی از شخصیت‌های بازی‌شدنیِ دست برقرار است، فقط چنین شخصیت‌هایی را می‌شود انتخاب کرد.
"Its own rules, which run for each copy. `this` names the copy.":
  قانون‌های خود کارت، که برای هر نسخه‌اش اجرا می‌شوند. `this` نام همان نسخه است.
"It runs only for players for whom this is true.":
  فقط برای بازیکنانی اجرا می‌شود که این شرط برایشان برقرار است.
"The zone that the card must lie in: by default `played` for a character, and `pile` for a score card.":
  "جایی که کارت باید در آن باشد: اگر ننویسید، `played` برای شخصیت و `pile` برای کارت امتیاز."
"For `targeted`: only steps with one of these verbs.":
  "برای `targeted`: فقط گام‌هایی که یکی از این فعل‌ها را دارند."
"A PNG, JPEG or SVG file, in or under the folder of the file that names it.":
  یک پروندهٔ PNG، JPEG یا SVG، در پوشهٔ پرونده‌ای که از آن نام می‌برد یا در زیرپوشه‌هایش.
"A common name, or a code: `\"#aa3355\"`.":
  "یک نام رایج، یا یک کد: `\"#aa3355\"`."
"A line that sets the mood, printed apart from the rules.":
  جمله‌ای برای حال‌وهوای کارت، که جدا از قانون‌ها چاپ می‌شود.
"The cards that players collect.":
  کارت‌هایی که بازیکنان جمع می‌کنند.
"What it scores.":
  امتیاز آن.
"How many there are.":
  تعداد آن.
"The table zone that it starts in.":
  جایی روی میز که کارت در آغاز آنجاست.
"What each copy adds to the final score of its holder, `me`.":
  آنچه هر نسخه به امتیاز پایانی دارنده‌اش، `me`، می‌افزاید.
"How many may play.":
  چند نفر می‌توانند بازی کنند.
"The fewest players.":
  کمترین تعداد بازیکنان.
"The most players.":
  بیشترین تعداد بازیکنان.
"Named numbers, to use in expressions and change with `--set`.":
  عددهای نام‌دار، برای به کار بردن در عبارت‌ها و تغییر دادن با `--set`.
"Numbers that change in play, such as coins.":
  عددهایی که در طول بازی تغییر می‌کنند، مانند سکه‌ها.
"Its value at the start.":
  مقدار آن در آغاز.
"One for each player, or one for all.":
  یکی برای هر بازیکن، یا یکی برای همه.
"More places for cards.":
  جاهای بیشتر برای کارت‌ها.
"Who sees the cards in it.":
  چه کسی کارت‌های آن را می‌بیند.
"The cards it takes.":
  کارت‌هایی که می‌پذیرد.
"Whether its cards count towards their owner's score.":
  آیا کارت‌هایش در امتیاز صاحبش حساب می‌شوند.
"How the characters are dealt.":
  شیوهٔ پخش کردن شخصیت‌ها.
"One set each, a deal from shuffled sets, such a deal drafted card by card, or all left in `reserve`.":
  به هر کس یک سری، پخش از سری‌های بُرخورده، دست‌چین کردن کارت‌به‌کارت از همان‌ها، یا ماندن همه در `reserve`.
"How many sets are shuffled together.":
  چند سری با هم بُر می‌خورند.
"How many cards a shuffled deal or a draft gives each player.":
  در پخش بُرخورده یا دست‌چین، به هر بازیکن چند کارت می‌رسد.
"The cards turned up each round.":
  کارت‌هایی که در هر دور رو می‌شوند.
"How many cards lie face up each round.":
  در هر دور چند کارت رو می‌شود.
"Cards nobody took go under the deck, are shuffled into it, are discarded, stay, or stay and get `size` more.":
  کارت‌هایی که کسی برنداشته زیر دسته می‌روند، با آن بُر می‌خورند، دور انداخته می‌شوند، می‌مانند، یا می‌مانند و به تعداد `size` به آن‌ها افزوده می‌شود.
"Whether only its owner sees a pile.":
  آیا اندوخته را فقط صاحبش می‌بیند.
"How many characters each player picks in a round.":
  هر بازیکن در هر دور چند شخصیت انتخاب می‌کند.
"Whether they are picked face up, one card at a time from the lead, and not all at once.":
  آیا به‌جای انتخاب هم‌زمان، کارت‌ها یکی‌یکی، از سردست و به رو انتخاب می‌شوند.
"Who acts when.":
  چه کسی کی بازی می‌کند.
"What decides the order of turns; later items split ties.":
  آنچه ترتیب نوبت‌ها را تعیین می‌کند؛ موردهای بعدی تساوی را می‌شکنند.
"Which end acts first.":
  عدد کمتر زودتر بازی می‌کند یا عدد بیشتر.
"Equal players go round from the lead, go at random, or all lose their turn.":
  بازیکنان مساوی از سردست به ترتیبِ نشستن بازی می‌کنند، قرعه می‌کشند، یا همگی نوبتشان را از دست می‌دهند.
"Whether the lead passes left after each round.":
  آیا سردستی پس از هر دور به نفر سمت چپ می‌رسد.
"Your own wording, shown in place of the sentence made from `by` and `first`.":
  متن خودتان، که به‌جای جملهٔ ساخته‌شده از `by` و `first` نشان داده می‌شود.
"What each player does on their turn.":
  کاری که هر بازیکن در نوبتش می‌کند.
"Named lists of steps, run with `do`.":
  فهرست‌های نام‌داری از گام‌ها، که با `do` اجرا می‌شوند.
"Steps that run when something happens.":
  گام‌هایی که هنگام رخ دادن چیزی اجرا می‌شوند.
"Run it for the lead alone, not for each player. Not for card events or `targeted`.":
  فقط برای سردست اجرا شود، نه برای هر بازیکن. برای رویدادهای کارت و `targeted` نیست.
"Who wins.":
  چه کسی می‌برد.
"Which total wins.":
  کدام مجموع برنده است.
"Points added to each player's total at the end. An expression alone is short for its `value`.":
  امتیازهایی که در پایان به مجموع هر بازیکن افزوده می‌شود. عبارتِ تنها شکل کوتاه `value` است.
"The points that it adds.":
  امتیازی که می‌افزاید.
"Your own wording, shown in place of the sentence made from `value`.":
  متن خودتان، که به‌جای جملهٔ ساخته‌شده از `value` نشان داده می‌شود.
"Splits equal totals, item by item, higher first.":
  تساوی مجموع‌ها را مورد به مورد می‌شکند؛ عدد بیشتر می‌برد.
"How many teams; seats this far apart play together.":
  تعداد تیم‌ها؛ جایگاه‌هایی که همین‌قدر با هم فاصله دارند هم‌تیمی‌اند.
"Players for whom this is true cannot win, unless it is true of all.":
  بازیکنانی که این شرط برایشان برقرار است نمی‌توانند ببرند، مگر آنکه برای همه برقرار باشد.
"The name shown for a tag, stat, param, bonus, majority, trigger, action, argument or label.":
  نامی که برای یک نشان، پارامتر، پاداش، قانون ویژه، اقدام یا گزینه نشان داده می‌شود.
"The version of this language.":
  نسخهٔ این زبان.
"The variant's name; the file's name if left out.":
  نام گونه؛ اگر ننویسید، نام پرونده.
"What is different about it, in a sentence.":
  تفاوت آن، در یک جمله.
"Changes that can be switched on and off.":
  تغییرهایی که می‌شود روشن و خاموش کرد.
"Whether it is on, unless `--with` or `--without` says otherwise.":
  آیا روشن است، مگر آنکه `--with` یا `--without` چیز دیگری بگوید.
"What it does, in a sentence.":
  کاری که می‌کند، در یک جمله.
"Scripted games that `royals test` plays.":
  بازی‌های ازپیش‌نوشته‌ای که `royals test` اجرا می‌کند.
"How many play; if left out, the length of the first `play`.":
  تعداد بازیکنان؛ اگر ننویسید، تعداد موردهای نخستین `play`.
"The rounds to play.":
  دورهایی که بازی می‌شوند.
"One for each choice and each random pick, even a forced one.":
  یک پاسخ برای هر انتخاب و هر انتخاب تصادفی، حتی اگر فقط یک گزینه داشته باشد.
"By seat, with teams too: the final scores, or `P.score` if the game is not over.":
  "به ترتیب جایگاه، حتی در بازی تیمی: امتیازهای پایانی، یا `P.score` اگر بازی تمام نشده باشد."
"By seat, in any order.":
  به ترتیب جایگاه؛ ترتیب کارت‌ها مهم نیست.
"In any order.":
  به هر ترتیبی.
"The cards of any zone, such as `p1.vault` or `discard`, in any order.":
  کارت‌های هر جایی، مانند `p1.vault` یا `discard`، به هر ترتیبی.
"Every player who shares the win.":
  همهٔ بازیکنانی که در برد شریک‌اند.
"The top of the deck; the other cards follow in declared order.":
  کارت‌های روی دسته؛ بقیه به ترتیبی که تعریف شده‌اند زیر آن‌ها می‌آیند.
"The same, for any table zone.":
  همان، برای هر جای کارتِ روی میز.
"The answers for a draft, and then for the `setup` event.":
  پاسخ‌های دست‌چین کردن، و سپس پاسخ‌های رویداد `setup`.
"The answers for the `game_end` event.":
  پاسخ‌های رویداد `game_end`.
"How each shuffle of two or more cards in play comes out, top first; without it, shuffles keep the order.":
  نتیجهٔ هر بُر زدنِ دو کارت یا بیشتر در طول بازی، از رو به زیر؛ اگر ننویسید، بُر زدن ترتیب را عوض نمی‌کند.
"Who wins each random tie; without it, ties go clockwise.":
  برندهٔ هر قرعهٔ تساوی؛ اگر ننویسید، نوبت ساعت‌گرد است.
"Optional rules to switch on.":
  قانون‌های اختیاری‌ای که روشن می‌شوند.
"Optional rules to switch off.":
  قانون‌های اختیاری‌ای که خاموش می‌شوند.
"Values to change, as `--set` does.":
  مقدارهایی که تغییر می‌کنند، مانند `--set`.
"After the deal, before the first round.":
  پس از پخش کارت‌ها، پیش از دور نخست.
"At the start of a round, before the market is filled.":
  در آغاز دور، پیش از پر شدن بازار.
"After the market is filled, before the picks.":
  پس از پر شدن بازار، پیش از انتخاب شخصیت‌ها.
"After the characters are shown and put in order, before the first turn.":
  پس از رو شدن و مرتب شدن شخصیت‌ها، پیش از نوبت نخست.
"After the last turn, before the table is cleared.":
  پس از نوبت آخر، پیش از جمع شدن میز.
"After the last round, before the scores are added up.":
  پس از دور آخر، پیش از جمع زدن امتیازها.
"After a step has moved `card` out of `me`'s pile; `actor` did it.":
  پس از آنکه گامی `card` را از اندوختهٔ `me` بیرون برد؛ این کار را `actor` کرده است.
"After a step has moved `card` into `me`'s pile; `actor` did it.":
  پس از آنکه گامی `card` را به اندوختهٔ `me` آورد؛ این کار را `actor` کرده است.
"Before a step of another player, `actor`, does to `me` what protection would stop.":
  پیش از آنکه گامِ بازیکن دیگری، `actor`، با `me` کاری کند که امان جلویش را می‌گیرد.
"Add to a counter.":
  به یک شمارنده بیفزایید.
"The number; it may be negative.":
  عدد؛ می‌تواند منفی باشد.
"The counter.":
  شمارنده.
"The player.":
  بازیکن.
"Your own wording of the question that it asks.":
  متن خودتان برای پرسشی که می‌پرسد.
"Take from a counter, which may go below 0.":
  از یک شمارنده کم کنید؛ می‌تواند زیر صفر برود.
"Set a counter.":
  شمارنده‌ای را روی عددی بگذارید.
"Shield a player from the others' steps until the round ends.":
  بازیکنی را تا پایان دور از گام‌های دیگران در امان نگه دارید.
"For so many rounds, of which this is the first.":
  برای این تعداد دور، با احتساب همین دور.
"Skip a player's turn, if it has not begun.":
  نوبت بازیکنی را، اگر آغاز نشده باشد، بسوزانید.
"Put a player out of the game. The last player cannot be.":
  بازیکنی را از بازی بیرون کنید. آخرین بازیکن را نمی‌شود بیرون کرد.
"Become the lead.":
  سردست شوید.
"Choose a label, and run its steps.":
  گزینه‌ای را انتخاب کنید و گام‌هایش را انجام دهید.
"Each label, with its steps.":
  هر گزینه، با گام‌هایش.
"Answer `yes` or `no` to running the steps.":
  به انجام دادن گام‌ها پاسخ `yes` یا `no` بدهید.
"What may be done.":
  کاری که می‌شود کرد.
"Have a player choose a label, and run its steps. `me` stays `me`.":
  از بازیکنی بخواهید گزینه‌ای را انتخاب کند، و گام‌هایش را انجام دهید. `me` همان `me` می‌ماند.
"The player who chooses.":
  بازیکنی که انتخاب می‌کند.
"A name for that player, inside `options`.":
  نامی برای آن بازیکن، درون `options`.
"Ask players `yes` or `no`, clockwise from `me`, until one says yes. `me` stays `me`.":
  از `me` و ساعت‌گرد، از بازیکنان `yes` یا `no` بپرسید تا یکی بله بگوید. `me` همان `me` می‌ماند.
"The steps to run when one says yes.":
  گام‌هایی که اگر کسی بله بگوید اجرا می‌شوند.
"The steps to run if nobody does.":
  گام‌هایی که اگر هیچ‌کس بله نگوید اجرا می‌شوند.
"Who is asked.":
  از چه کسانی پرسیده می‌شود.
"Only those for whom this is true; the candidate is `player`.":
  فقط کسانی که این شرط برایشان برقرار است؛ بازیکنِ سنجیده‌شده `player` است.
"The name of the one who says yes, inside `do`.":
  نام کسی که بله می‌گوید، درون `do`.
"Have everyone name a number at once, in secret. It pays nothing by itself.":
  از همه بخواهید هم‌زمان و پنهانی عددی پیشنهاد بدهند. این گام به‌تنهایی چیزی نمی‌پردازد.
"The counter that takes each bid; others get 0.":
  شمارنده‌ای که هر پیشنهاد در آن ثبت می‌شود؛ مال دیگران صفر می‌شود.
"The highest bid; the bidder is `player`.":
  بیشترین پیشنهاد؛ پیشنهاددهنده `player` است.
"The lowest, which is the bid if `max` is below it.":
  کمترین پیشنهاد؛ اگر `max` از آن کمتر باشد، پیشنهاد همین است.
"Who bids.":
  چه کسانی پیشنهاد می‌دهند.
"Only those for whom this is true.":
  فقط کسانی که این شرط برایشان برقرار است.
"Move cards from any zone to any other.":
  کارت‌ها را از هر جایی به هر جای دیگری ببرید.
"The zone that the card comes from.":
  جایی که کارت از آن می‌آید.
"Which card: by default `top` from a zone that nobody sees, else `choose`.":
  "کدام کارت: اگر ننویسید، از جایی که هیچ‌کس نمی‌بیند `top`، وگرنه `choose`."
"Only cards for which this is true; the candidate is `card`.":
  فقط کارت‌هایی که این شرط برایشان برقرار است؛ کارتِ سنجیده‌شده `card` است.
"Who chooses; `owner` is the owner of `from`.":
  چه کسی انتخاب می‌کند؛ `owner` صاحب `from` است.
"A card named earlier, wherever it lies; in place of the keys above.":
  کارتی که پیش‌تر نام گرفته، هر جا که باشد؛ به‌جای کلیدهای بالا.
"A name for the card, for the steps that follow.":
  نامی برای کارت، برای گام‌های بعدی.
"The zone that it goes to.":
  جایی که کارت به آن می‌رود.
"How many cards, or `all`.":
  تعداد کارت‌ها، یا `all`.
"Whether those who see neither zone lose track of which card it was.":
  آیا کسانی که هیچ‌یک از دو جا را نمی‌بینند ردِ کارت را گم می‌کنند.
"Take a card from the market.":
  کارتی از بازار بردارید.
"Draw the top card of the deck.":
  کارت روی دسته را بکشید.
"Take a card from an opponent.":
  کارتی از یک حریف بدزدید.
"Give a card to an opponent.":
  کارتی به یک حریف بدهید.
"Discard a card from your pile.":
  کارتی از اندوختهٔ خود را دور بیندازید.
"Look at cards that you have not seen. If there are none, it finds nothing.":
  کارت‌هایی را که ندیده‌اید پنهانی ببینید. اگر چنین کارتی نباشد، چیزی پیدا نمی‌شود.
"Which card.":
  کدام کارت.
"Let everyone see cards, or just one player. They stay where they are.":
  کارت‌ها را به همه یا فقط به یک بازیکن نشان دهید. کارت‌ها سر جایشان می‌مانند.
"Who sees them.":
  چه کسی آن‌ها را می‌بیند.
"Exchange two cards of different zones: both move, or neither.":
  "دو کارت از دو جای مختلف را با هم عوض کنید: یا هر دو جابه‌جا می‌شوند یا هیچ‌کدام."
"One card, with the keys of a pick.":
  یکی از دو کارت، با کلیدهای انتخاب کارت.
"The other card.":
  کارت دیگر.
"`all` exchanges the two zones' whole contents.":
  "`all` همهٔ کارت‌های دو جا را با هم عوض می‌کند."
"Shuffle a zone. Those who do not see it forget its cards.":
  کارت‌های یک جا را بُر بزنید. کسانی که آن را نمی‌بینند کارت‌هایش را فراموش می‌کنند.
"The zone.":
  جای کارت.
"Have all players, protected or not, pass a zone's cards to a neighbour at once.":
  از همهٔ بازیکنان، چه در امان باشند چه نه، بخواهید هم‌زمان کارت‌های یک جا را به نفر کناری بدهند.
"A zone that each player has.":
  جای کارتی که هر بازیکن دارد.
"Which way.":
  به کدام سمت.
"Name an unprotected player. The candidate is `player`.":
  بازیکنی را که در امان نیست نشان کنید. بازیکنِ سنجیده‌شده `player` است.
"A name for it, for the steps that follow.":
  نامی برای آن، برای گام‌های بعدی.
"Who may be named.":
  چه کسانی را می‌شود نشان کرد.
"Only those for whom this is highest.":
  فقط کسانی که این مقدار برایشان بیشترین است.
"Only those for whom this is lowest.":
  فقط کسانی که این مقدار برایشان کمترین است.
"By choice, or at random.":
  با انتخاب، یا به تصادف.
"Who chooses.":
  چه کسی انتخاب می‌کند.
"Name a card, without moving it.":
  کارتی را بدون جابه‌جا کردن نشان کنید.
"Name a number. With `pick: random` it is a die.":
  "عددی انتخاب کنید. با `pick: random` مانند تاس است."
"The lowest.":
  کمترین عدد.
"The highest.":
  بیشترین عدد.
"Name a kind of character. The candidate is `card`.":
  یک نوع شخصیت را نام ببرید. شخصیتِ سنجیده‌شده `card` است.
"Only kinds for which this is true.":
  فقط نوع‌هایی که این شرط برایشان برقرار است.
"Perform your character's action, or another's. Inside another's, `act` does nothing.":
  اقدام شخصیت خود یا شخصیت دیگری را انجام دهید. درون اقدام شخصیت دیگر، `act` کاری نمی‌کند.
"An id, `P.character` or a named character card.":
  یک شناسه، `P.character` یا کارت شخصیتی که نام گرفته است.
"Run steps if something is true. `then` and `else` stand beside `if`, not inside it.":
  اگر شرطی برقرار بود گام‌هایی را انجام دهید. `then` و `else` کنار `if` می‌آیند، نه درون آن.
"The condition.":
  شرط.
"The steps to run if it is true.":
  گام‌هایی که اگر شرط برقرار باشد اجرا می‌شوند.
"The steps to run if not.":
  گام‌هایی که اگر شرط برقرار نباشد اجرا می‌شوند.
"Its id under `actions`.":
  شناسهٔ آن زیر `actions`.
"Make this round the last.":
  این دور را دور آخر کنید.
"In a `targeted` trigger: make the step that is aimed at `me` do nothing.":
  "در قانون ویژهٔ `targeted`: گامی را که `me` را نشانه گرفته بی‌اثر کنید."
"Run steps once, for the same `me`, at the next such event. They see no earlier names.":
  گام‌ها را یک بار، برای همین `me`، در نخستین بارِ آن رویداد انجام دهید. آن‌ها نام‌های پیشین را نمی‌بینند.
"The event.":
  رویداد.
"The steps.":
  گام‌ها.
"Add to a player's priority, at the next reveal only.":
  فقط برای رو شدن بعدی شخصیت‌ها، به اولویت بازیکنی بیفزایید.
"Change what every score card of a kind is worth, from now on.":
  ارزش همهٔ کارت‌های امتیاز از یک نوع را از این پس تغییر دهید.
"An id, or a named card.":
  یک شناسه، یا کارتی که نام گرفته است.
"Its new value.":
  ارزش تازهٔ آن.
"The name for each, inside `where` and `do`. With `me`, the steps are each player's own.":
  نام هر بازیکن، درون `where` و `do`. با `me`، گام‌ها را خودِ هر بازیکن انجام می‌دهد.
"Run steps several times. It needs `times`, `until` or a `stop`.":
  گام‌ها را چند بار انجام دهید. `times`، `until` یا یک `stop` لازم دارد.
"How many times, at most.":
  حداکثر چند بار.
"It ends once this is true, which is tested before each time.":
  وقتی این شرط برقرار شود تمام می‌شود؛ شرط پیش از هر بار سنجیده می‌شود.
"End the `repeat` that it is in, at once.":
  تکراری (`repeat`) را که این گام در آن است بی‌درنگ تمام کنید.
"Your own words on it, printed beside its rules.": توضیح خودتان دربارهٔ آن، که کنار قانون‌هایش چاپ می‌شود.
"The one tab of a workbook to read.": برگه‌ای از صفحه‌گسترده که باید خوانده شود.
"The key that each of these headings stands for, or `null` for a column to leave unread.": کلیدی که هر یک از این سرستون‌ها نمایندهٔ آن است، یا `null` برای ستونی که نباید خوانده شود.
"The picture on the back of each character.": تصویر پشت هر شخصیت.
"The picture on the back of each score card.": تصویر پشت هر کارت امتیاز.
"Small pictures, which a text shows as `{icon:ID}`.": "تصویرهای کوچکی که با `{icon:ID}` در متن نشان داده می‌شوند."
"Pictures for the backs of the cards.": تصویرهای پشت کارت‌ها.
"A number, or else one kind of card or `none`.":
  "یک عدد، یا یک نوع کارت، یا `none`."
"A value for each of its arguments.":
  "یک مقدار برای هر یک از ورودی‌هایش."
"After a step has moved this very copy into `me`'s pile; `actor` did it.":
  "پس از آنکه گامی همین نسخه را به اندوختهٔ `me` برد؛ `actor` این کار را کرده است."
"After a step has moved this very copy out of `me`'s pile; `actor` did it.":
  "پس از آنکه گامی همین نسخه را از اندوختهٔ `me` بیرون برد؛ `actor` این کار را کرده است."
"Each player's result, of which the highest wins. If left out, the sum of their final scores.":
  "نتیجهٔ هر بازیکن، که بالاترینش می‌برد. اگر نوشته نشود، جمع امتیازهای پایانی اوست."
"Each seat's character; `null` for one who sits out. Leave it out if nobody picks.":
  "شخصیت هر صندلی؛ `null` برای کسی که کنار می‌نشیند. اگر کسی انتخاب نمی‌کند آن را ننویسید."
"End the named action that it is in, at once. Its caller's `else` runs in place of `then`.":
  "اقدام نام‌داری را که در آن است بی‌درنگ پایان دهید. `else` گامِ فراخواننده به‌جای `then` اجرا می‌شود."
"For a counter that each character has: whose.":
  "برای شمارنده‌ای که هر شخصیت دارد: از آنِ کدام شخصیت."
"For the most, the second most, and so on.":
  "برای بیشترین، دومین، و همین‌طور تا آخر."
"Further passes round the table, after the turns.":
  "گردش‌های دیگر دور میز، پس از نوبت‌ها."
"How characters are picked. `secret` and `open` are short for a value of `open`; with `none`, nobody picks.":
  "شیوهٔ انتخاب شخصیت‌ها. `secret` و `open` کوتاه‌شدهٔ مقداری برای `open` هستند؛ با `none` کسی انتخاب نمی‌کند."
"How many copies make a set.":
  "چند نسخه یک جور کامل می‌سازد."
"How many games it has, at most.":
  "حداکثر چند بازی دارد."
"How much.":
  "چه اندازه."
"In place of `value`: one kind for each of these, with its value after its id.":
  "به‌جای `value`: یک نوع برای هر یک از این‌ها، که ارزشش پس از شناسه‌اش می‌آید."
"In place of players: each card that lies here now, top first, as `card`.":
  "به‌جای بازیکنان: هر کارتی که اکنون اینجاست، از بالا، با نام `card`."
"In place of that: until the player's next turn begins.":
  "به‌جای آن: تا آغاز نوبت بعدی بازیکن."
"It ends after a game if this is true of anyone.":
  "اگر پس از یک بازی این دربارهٔ کسی درست باشد، پایان می‌یابد."
"It is offered only while this is true.":
  "فقط تا وقتی که این درست است پیشنهاد می‌شود."
"Let nobody else take a turn in this round, phases included.":
  "در این دور دیگر کسی نوبت نگیرد، حتی در مرحله‌ها."
"Move an amount from one player's counter to another's, or as much of it as there is.":
  "مقداری را از شمارندهٔ یک بازیکن به شمارندهٔ دیگری ببرید، یا هر چه از آن هست."
"Named numbers, which expressions read as in `card.cost`.":
  "عددهای نام‌دار، که عبارت‌ها آن‌ها را مانند `card.cost` می‌خوانند."
"One for each player, one for all, or one for each kind of character.":
  "یکی برای هر بازیکن، یکی برای همه، یا یکی برای هر نوع شخصیت."
"One value for all, or a list by seat or by character. `none` is no kind.":
  "یک مقدار برای همه، یا فهرستی به ترتیب صندلی یا شخصیت. `none` یعنی هیچ نوعی."
"Only those for whom this is true take part.":
  "فقط کسانی که این درباره‌شان درست است شرکت می‌کنند."
"Only those for whom this is true. Players are all tested first, and cards one by one.":
  "فقط آن‌هایی که این درباره‌شان درست است. بازیکنان همه از پیش آزموده می‌شوند، و کارت‌ها یکی‌یکی."
"Pay a price. If you have less, nothing is paid and the rest of the list is skipped.":
  "بهایی بپردازید. اگر کمتر دارید چیزی پرداخت نمی‌شود و بقیهٔ فهرست اجرا نمی‌شود."
"Play a character, as `playable` and `must_play` allow: it goes face up to `me.played`, becomes `me.character`, and its action runs.":
  "شخصیتی را تا جایی که `playable` و `must_play` اجازه می‌دهند بازی کنید: رو به بالا به `me.played` می‌رود، `me.character` می‌شود، و اقدامش اجرا می‌شود."
"Points at the end for having the most, or the least, of something.":
  "امتیاز پایانی برای داشتن بیشترین یا کمترینِ چیزی."
"Run a named action, which sees only the names that `with` gives it.":
  "اقدام نام‌داری را اجرا کنید، که فقط نام‌هایی را می‌بیند که `with` به آن می‌دهد."
"Run steps once for each player, clockwise from `me`, or for each card of a zone.":
  "گام‌ها را یک بار برای هر بازیکن، ساعت‌گرد از `me`، یا برای هر کارتِ یک ناحیه اجرا کنید."
"Several games that count as one.":
  "چند بازی که یکی به حساب می‌آیند."
"Splits equal results, item by item, higher first.":
  "نتیجه‌های برابر را مورد به مورد جدا می‌کند؛ بالاتر جلوتر است."
"That of the turns, its reverse, or clockwise from the lead.":
  "همان ترتیب نوبت‌ها، وارونهٔ آن، یا ساعت‌گرد از سردست."
"The counters and zones that carry over.":
  "شمارنده‌ها و ناحیه‌هایی که به بازی بعد می‌رسند."
"The names of its arguments: players, cards, kinds or numbers.":
  "نام ورودی‌هایش: بازیکن، کارت، نوع کارت یا عدد."
"The player who gets it, if anyone does.":
  "بازیکنی که آن را می‌گیرد، اگر کسی بگیرد."
"The player who gets it.":
  "بازیکنی که آن را می‌گیرد."
"The player who loses it.":
  "بازیکنی که آن را از دست می‌دهد."
"The player who performs it, and is `me` inside it.":
  "بازیکنی که آن را انجام می‌دهد و درون آن `me` است."
"The steps to run if it does.":
  "گام‌هایی که اگر ناکام بماند اجرا می‌شوند."
"The steps to run unless it fails.":
  "گام‌هایی که اجرا می‌شوند، مگر آنکه ناکام بماند."
"Those who tie share all the places that they fill, share the best of them, each get it, or get nothing.":
  "برابرها همهٔ رتبه‌هایی را که پر می‌کنند تقسیم می‌کنند، یا بهترینشان را، یا هر کدام آن را می‌گیرند، یا هیچ نمی‌گیرند."
"What 1, 2, 3… copies score together at the end; the last number holds for any more.":
  "امتیاز پایانیِ ۱، ۲، ۳… نسخه با هم؛ عدد آخر برای بیشتر از آن هم هست."
"What each full set scores.":
  "امتیاز هر جور کامل."
"What each player does in it.":
  "کاری که هر بازیکن در آن می‌کند."
"What is compared, as in `count(me.pile)`.":
  "آنچه مقایسه می‌شود، مانند `count(me.pile)`."
"Whether secret picks are shown all at once, or each as its turn begins.":
  "اینکه انتخاب‌های پنهانی یک‌جا رو شوند یا هر کدام در آغاز نوبتش."
"Whether the least comes first. Only then does 0 score.":
  "اینکه کمترین اول باشد. فقط در این صورت صفر امتیاز می‌گیرد."
"Who knows its value.":
  "چه کسی مقدارش را می‌داند."
"Who leads each game: seat 1, each seat in turn, or the last winner.":
  "سردست هر بازی: صندلی ۱، هر صندلی به نوبت، یا آخرین برنده."
"Your own wording, shown in place of the sentences made from `turn`.":
  "متن خودتان، که به‌جای جمله‌های ساخته‌شده از `turn` نشان داده می‌شود."
"Your own wording, shown in place of the sentences made from these keys.":
  "متن خودتان، که به‌جای جمله‌های ساخته‌شده از این کلیدها نشان داده می‌شود."
"Which players, or else each kind of character, as `card`.":
  "کدام بازیکنان؛ یا هر نوع شخصیت، با نام `card`."
"What the copies of each score card score together, unless it has `sets` of its own.":
  "امتیاز نسخه‌های هر کارت امتیاز با هم، مگر آنکه `sets` خودش را داشته باشد."
"What is worked out at the end. A condition gives a share.":
  آنچه در پایان بازی حساب می‌شود. اگر شرط باشد، حاصل یک درصد است.
"The mean over all players or over the winners, or once for the game, with the lead as `me`.":
  میانگین روی همهٔ بازیکنان یا روی برندگان، یا یک بار برای کل بازی، که در آن `me` سردست است.
"The name shown in results.":
  نامی که در نتیجه‌ها دیده می‌شود.
"The least that it should be.":
  کمترین مقدار پذیرفتنی.
"The most that it should be.":
  بیشترین مقدار پذیرفتنی.
"The numbers of players at which it holds; all, if left out.":
  تعدادهایی از بازیکنان که این هدف برایشان است؛ اگر نیاید، همه.
"Figures of your own, taken from each game.":
  سنجه‌های خودتان، که از هر بازی گرفته می‌شوند.
"What you want of a metric, a measure, `play_rate.ID` or `take_rate.ID`.":
  آنچه از یک سنجه، از `play_rate.ID` یا از `take_rate.ID` می‌خواهید.
"Paths that no remedy or proposal may change, nor anything under them.":
  مسیرهایی که هیچ چاره یا پیشنهادی نباید خودشان یا زیرمجموعه‌شان را تغییر دهد.
