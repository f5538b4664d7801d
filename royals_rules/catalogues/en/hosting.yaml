# The tables of `royals host` and of the studio, and the text of `royals playtests`.
host:
  bot: Bot {seat}
  nameless: Player {seat}
  you: "{name} (you)"
  round: Round {round} of {rounds}
  set_up: Before the first round
  playing: Playing
  final_score: Final score {points}
  trouble: "There is trouble with {file}: {cause}"
  forgotten: {one: "The name and the notes are removed from 1 kept game.", other: "The name and the notes are removed from {count} kept games."}
  paper_kept: The game is kept.
  undo:
    asked: "{name} would like to take back their last choice. All that followed it would be played again."
    waiting: "{name} has asked to take back a choice. Not everyone has agreed yet."
    done: The last choice of {name} is taken back.
    knowing: "Since then, {who} saw a card or a choice that was hidden before."
    refused: The last choice of {name} stands.
  refused:
    no_name: Give a name first.
    name_taken: Someone here has that name. Choose another or, if it is you, ask your host for a new link to your seat.
    seat_taken: That seat has been taken.
    stale: That came too late, so nothing was done.
    malformed: That request cannot be used.
    not_invited: This invitation does not work, or has been withdrawn. Ask your host for a new one.
    removed: The host has removed your name, your notes and your seat.
    replaced: The game is open in too many of your tabs. Go on in another, or reload this one.
    full: Too many people are here. This page will try again.
    too_many_tables: There are {most} tables already. Join one, or wait for one to end.
    too_fast: Too many requests came at once. This page will try again.
    not_kept: The host's computer could not keep that. Tell your host.
  errors:
    port_in_use: {message: "port {port} is in use", help: "leave out `--port` to get a free one"}
    port_refused: {message: "port {port} cannot be used: {cause}", help: "leave out `--port` to get a free one"}
    bad_url: {message: "{url!q} is not a web address", help: "give your tunnel's whole address, which begins with `https://`"}
    already_running: {message: this variant is already being hosted with this folder, help: "use that host, or give another `--out`"}
  terminal:
    own: "Your own address, as the host. Keep it to yourself:"
    invitation: "The invitation, for your guests:"
    only_here: It works only on this computer. Add `--lan` for phones on your Wi-Fi, or `--public-url` for your own tunnel.
    no_network: This computer is on no network, so it works only here. Join your guests' Wi-Fi, and start again.
    running: Games are kept in {folder}. Ctrl-C stops the host; the same command goes on with every table.
  # The browser fills these in, so they take no format and no plural.
  page:
    connecting: The connection is lost. Trying again… Your seat and your moves are kept.
    invited: You are invited to try this game.
    kept: The host keeps each game, with your name, your moves, its length, your hints and undos, and any rating or note that you give. It all stays on their computer, and you can ask them to remove your name and notes.
    your_name: Your name
    join: Join
    rules: Rules
    close: Close
    cancel: Cancel
    tables: Tables
    no_tables: No table is open yet.
    table: Table {number}
    status_waiting: Waiting for players
    status_preparing: The bots are practising these rules…
    status_playing: Playing
    status_over: Finished
    go_to_table: Go to this table
    watch: Watch
    new_table: A new table
    about_new_table: Play alone, with friends at this screen, or with guests. Bots take the seats that are left.
    seats: Seats
    open_table: Open a table
    watch_bots: Watch the bots
    free: Free
    sit: Sit here
    add_player: Add someone at this screen
    their_name: Their name
    add: Add
    begin: Start the game
    about_begin: Bots take the free seats.
    leave: Leave the table
    about_leave: You give up your seat for good. A bot goes on in it, or the game ends if you were the last. What has been played is kept.
    you: "{name} (you)"
    away: Away
    stand_in: A bot plays for them
    stood_in: A bot is playing for you.
    take_back: Take my seat back
    thinking: Choosing
    winner: Winner
    empty: Empty
    face_down: Face-down card
    worth: Now worth {value}
    story: The story so far
    watching: You are watching, and see only what all the players know.
    waiting_for: Waiting for {names}
    comma: ", "
    answered: Your answer is in. The others learn of it in a moment.
    chosen: "So far: {names}"
    choose_card: Choose this card
    go_on: Go on
    done: Done
    hint: Hint
    hint_is: "A trained bot would most likely choose: {name}"
    undo: Undo
    change_answer: Change my last answer
    agree: Allow it
    disagree: Do not allow it
    skip: Skip
    peek: Only you see this
    seen: I have seen it
    hide: Hide my cards
    about_hide: You have nothing more to answer now.
    pass: Pass the screen to {name}
    about_pass: Until then, it shows only what all of you know.
    i_am: I am {name}
    step: Step {number} of {count}
    back: Back
    next: Next
    next_round: Next round
    to_end: To the end
    play_again: Play again
    rate: How was it, {name}?
    rating: From 1, dull, to 5, great
    confusing: A card that confused you
    no_card: None
    note: A note for the designer
    send: Send
    thanks: Thank you, {name}. That is kept.
    host: Host
    invitation: Invitation
    scan: Guests scan this, or open the address.
    only_here: This address works only on this computer.
    withdraw: Withdraw it, and make a new one
    about_withdraw: Those who have joined stay.
    give_to_bot: Let a bot play
    invite_back: New link
    about_invite_back: This leads to their seat from any browser, and their old one no longer does. Give it to them alone, as it shows their cards.
    give_back: Give the seat back
    paper: Enter a game that was played on paper
    name_in_seat: Name in seat {number}
    score_in_seat: Score in seat {number}
    minutes: Minutes
    notes: Notes
    not_a_number: Write a whole number.
    keep: Keep the game
    forget: Remove someone's name and notes
    about_forget: They go from every kept game, for good, and so does the name in others' notes. A guest of that name is put out, with anyone who shares their screen.
    remove: Remove
    leave_short: Leave
    your_number: Your number
    awaited: "Still at the last table: {names}"
    next_is_open: A table for the next game is open.
    sealed: "Your answer: {names}"
    close_table: Everyone has gone. Close the table, and keep its game
  round_alone: Round {round}
  known_in_deck: "Known cards further down in “{zone}”: {cards}"

playtests:
  title: Playtests
  no_folder: {message: there is no such folder, help: "play with `royals host` first, or name the folder that holds the games"}
  none: No game that people played is in {folder}.
  left_out: "These files are left out:"
  unreadable: "{file}: {cause}"
  version: "{title}, rules version {stamp}"
  groups: {one: 1 group, other: "{count} groups"}
  scope: "{games} by {groups}."
  on_paper: "On paper: {games}."
  unfinished: "Left unfinished: {games}."
  mean: "{value:.1f} ({low:.1f}–{high:.1f})"
  mean_alone: "{value:.1f} (too few groups to tell what is usual)"
  minutes: "Minutes a game: {mean}."
  rating: {one: "Rating out of 5: {mean}, from 1 answer.", other: "Rating out of 5: {mean}, from {count} answers."}
  help: "Hints: {hints}. Undos: {undos}."
  confusing: "Cards that confused someone: {cards}."
  named: "{card} ({count})"
  notes: "Notes:"
  note: "\u2068{name}\u2069, {day}: \u2068{text}\u2069"
  nameless_note: "{day}: \u2068{text}\u2069"
  with_players: "With {players} players: {games} by {groups}"
  with_bots: Bots had seats in {games}. Characters and choices count only the people's.
  habits: "Where people's {count:,} choices differ most from trained players':"
  no_habits: In people's {count:,} choices, no difference from trained players is proven. They may be too few to tell.
  habit: "{doing}: {people} of {offered} chances, where trained players would {bots}. That is from {groups}."
  habit_of_few: "{doing}: {people} of {offered} chances, where trained players would {bots}. That is from {groups}, too few to tell what others would do."
  doing:
    pick: Playing the {card}
    draft: Keeping the {card} in the draft
    take: Taking {card} from the market
    card: Choosing {card}
    answer: Answering “{answer}”
    higher: Naming a higher number than is usual for the bots
    lower: Naming a lower number than is usual for the bots
    under: "{doing}, for “{rule}”"
  seat: Seat {seat}
  heading: {seats: "Wins, in {games}", characters: "Share of plays, in {games}", measures: "Measures, in {games}", people: People, tables: Your tables, bots: Bots, status: So far}
  status: {differs: differs, alike: alike, too-few: too few to tell, bots-played: bots played too}
  about: "A group's games count as one, since the same people play alike. {intervals}"
