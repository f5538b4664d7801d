"""A natural wrong spelling gets one problem, whose help names the right one or says there is none."""

import re

import pytest
from helpers import ROOT

import royals_rules as royals
from royals_rules.support.catalogue import catalogue


def step(text):
    return f"counters: {{coins: {{}}}}\ncharacters: {{queen: {{action: [{text}]}}}}"


def character(keys):
    return f"characters: {{guard: {{{keys}}}}}"


def score_card(keys):
    return f"score_cards: {{gold: {{{keys}}}}}"


def trigger(keys):
    return f"triggers: {{t: {{{keys}}}}}"


def on_card(keys):
    return character(trigger(keys))


GUESSES = {
    step("prevent"): "`when: targeted`",
    "actions: {a: [prevent]}\n" + trigger("when: targeted, do: [{do: a}]"): "named action",
    trigger("when: targeted, do: [{later: {when: reveal, do: [prevent]}}]"): "`later`",
    character("hand_value: this.value"): "`triggers` and the `bonus`",
    on_card("when: reveal, do: [{later: {when: reveal, do: [{gain: this.value}]}}]"): "`later`",
    on_card("when: reveal, while: me.hand, do: [draw]"): "`while: hand`",
    on_card("when: reveal, while: me.score > 3, do: [draw]"): "`where`",
    on_card("when: reveal, while: [hand, used], do: [draw]"): "one zone",
    step("{may: {by: left, do: [draw]}}"): "`ask: {who: left",
    step("{may: {who: left, do: [draw]}}"): "`ask: {who: left",
    step("{may: [draw], by: left}"): "`ask: {who: left",
    step("{one_of: {who: left, a: [draw]}}"): "`ask: {who: left",
    step("{one_of: {a: [draw]}, who: left}"): "`ask: {who: left",
    step("{may: [draw], else: [take]}"): "`one_of: {yes",
    step("{may: {do: [draw]}}"): "`may: [draw]`",
    step("{one_of: [draw, take]}"): "label",
    step("{one_of: {prompt: Which one, a: [draw]}}"): "`{one_of: …, prompt: …}`",
    step("{steal: 1, prompt: Whom}"): "`steal: {prompt: …}`",
    step("{prompt: Whom}"): "the step that asks",
    step("{if: round, then: [draw], prompt: Why}"): "asks nothing",
    step("{ask: {who: left, then: [draw], else: [take]}}"): "options: {yes",
    step("{ask: {by: left, options: {a: []}}}"): "`who`",
    step("{offer: {then: [draw]}}"): "`do`",
    step("{offer: {who: left, do: [draw]}}"): "`ask`",
    step("{bid: coins}"): "`bid: {into: price, max: player.coins}`",
    step("{bid: {counter: coins, max: 3}}"): "`into: price`",
    step("{bid: {into: me.coins, max: 3}}"): "`into: coins`",
    step("{bid: {into: coins, max: coins}}"): "`player.coins`",
    step("{bid: {into: coins, max: 3, pay: true}}"): "steps after it",
    step("{choose_number: {as: n, max: 3, secret: true}}"): "`bid:",
    step("{take: {hidden: true}}"): "`face_down`",
    step("{give: {secret: true}}"): "`face_down`",
    step("{show: me.hand}"): "`{from: me.hand}`",
    step("{protect: {duration: 2}}"): "`rounds: 2`",
    step("{may: [draw], secret: true}"): "everyone hears",
    step("{peek: {who: left}}"): "`show: {to: left}`",
    step("{for_each: {do: [{gain: player.left.score}]}}"): "`as: me`",
    step(
        "{choose_player: {as: mark}}, {later: {when: reveal, do: [{gain: mark.score}]}}"
    ): "no earlier names",
    step("{steal: {counter: coins}}"): "`transfer: ",
    step("{act: {character: maid, who: left}}"): "`as: me`",
    step("{pass: deck}"): "`hand`",
    step("{repeat: {do: [draw]}}"): "`until`",
    step("{may: [stop]}"): "`end_game`",
    step("{repeat: {times: 2, do: [{later: {when: round_end, do: [stop]}}]}}"): "`end_game`",
    step("{protect: {until: game_end}}"): "`rounds: 2`",
    step("{protect: 3}"): "`protect: {rounds: 3}`",
    step("{later: {when: next_round, do: [draw]}}"): "`round_start`",
    step("{later: {rounds: 2, do: [draw]}}"): "inside another",
    step("{revalue: {gold: 3}}"): "`revalue: {kind: gold",
    step("{revalue: {card: gold, value: 3}}"): "`kind`",
    step("{set: {counter: silver.value, value: 3}}"): "`revalue: {kind: silver",
    step("{lose: {counter: priority, amount: 3}}"): "`shift_priority",
    step("extra_turn"): "there are no extra turns",
    character("reaction: [prevent]"): "when: targeted",
    character("on: targeted, while: hand, do: [prevent]"): "`triggers`",
    character("passive: [draw]"): "`triggers`",
    character("ability: [draw]"): "`action`",
    character("mandatory: true"): "`must_play`",
    character("triggers: [{when: reveal, do: [draw]}]"): "an id",
    character("triggers: {when: reveal, do: [draw]}"): "a line of their own",
    score_card("action: [draw]"): "`triggers`",
    score_card("value: count(me.pile)"): "`bonus`",
    score_card(trigger("when: reveal, do: [{discard: this}]")): "`{card: this}`",
    on_card("when: reveal, once: true, do: [draw]"): "card: this",
    on_card("when: reveal, optional: true, do: [draw]"): "may:",
    on_card("when: reveal, do: [{move: {card: self, to: me.used}}]"): "`this`",
    on_card("when: reveal, do: [{gain: this.owner.score}]"): "`me`",
    trigger("on: targeted, do: [prevent]"): "`when`",
    trigger("when: attacked, do: [prevent]"): "`targeted`",
    trigger("when: next_round, do: [draw]"): "`later:",
    trigger("when: turn_start, do: [draw]"): "there is no event",
    trigger("when: targeted, do: [block]"): "`prevent`",
    trigger("when: targeted, do: [{prevent: steal}]"): "`verbs`",
    trigger("when: targeted, verbs: [rob], do: [prevent]"): "did you mean `steal`",
    trigger("when: targeted, do: [{gain: attacker.score}]"): "`actor`",
    "picks: 3": "`picks: {count: 3}`",
    "picks: {secret: true}": "`open: true`",
    "hands: draft": "`hands: {deal: draft}`",
    "draft: true": "`hands: {deal: draft}`",
    "players: 1": "there is no solo play",
    "players: {min: 1}": "there is no solo play",
    "scoring: {can_win: me.score > 3}": "`cannot_win",
}


@pytest.mark.parametrize("text", GUESSES)
def test_a_guess_gets_one_problem_that_names_the_spelling(text):
    [problem] = royals.validate(text=f"extends: classic\n{text}\n")
    assert problem.severity == "error"
    assert problem.line > 1
    assert GUESSES[text] in problem.help


def test_a_guess_in_a_flag_gets_the_same_help():
    [problem] = royals.validate("classic", overrides={"picks": 2})
    assert (problem.file, problem.help) == ("--set", "write `picks: {count: 2}`")


@pytest.mark.parametrize(
    "text",
    [
        "{one_of: {who: [draw], prompt: take, else: {gain: 1}}}",
        "{may: {may: [draw], prompt: Sure}}",
        "{may: {if: round > 1, then: [draw], else: [take]}}",
    ],
)
def test_what_only_looks_like_a_guess_is_valid(text):
    royals.load(text=f"extends: classic\n{step(text)}\n")


def test_each_guess_has_its_advice_and_each_advice_a_guess():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("royals_rules/language/**/*.py"))
    used = re.findall(r'(?:Guess\(\s*(?:\w+|[rf]?"[^"]+"),\s*"|"guesses\.)(\w+)"', source)
    written = {
        key.removeprefix("guesses.") for key in catalogue("en") if key.startswith("guesses.")
    }
    assert set(used) == written
