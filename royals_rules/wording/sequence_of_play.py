"""The rules in the order in which a table needs them, less those that cannot happen."""

from __future__ import annotations

from royals_rules.language.checks.reach import targets_of
from royals_rules.language.schema.keys import CARD_EVENTS, TARGETED
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.lines import Rule
from royals_rules.wording.rules import RuleWords


def trigger_rules(wording: RuleWords, *events: str) -> list[Rule]:
    """Return the variant's triggers of these events."""
    triggers = filter(wording.can_run, wording.rules.triggers.values())
    return [wording.trigger_rule(each) for each in triggers if each.when in events]


def special_rules(wording: RuleWords, *events: str) -> list[Rule]:
    """Return the triggers of some events, or else those that steps set off, and the named actions."""
    actions = map(wording.action_rule, wording.rules.actions.values())
    return [*trigger_rules(wording, *(events or (*CARD_EVENTS, TARGETED))), *actions]


def _stacks(wording: RuleWords) -> list[str]:
    """Say where the score cards begin."""
    words, rules = wording.words, wording.rules
    kinds = [kind for kind in rules.score_cards.values() if wording.phrases.known(kind.copies) != 0]
    starts = dict.fromkeys(kind.start for kind in kinds)
    return [
        words(
            "book.stack" if rules.zones[id].seen_by == "nobody" else "book.lay_out",
            cards=words.joined(words.name(kind.id) for kind in kinds if kind.start == id)
            if len(starts) > 1
            else words("book.all_cards"),
            zone=zone_name(words, id),
        )
        for id in starts
    ]


def set_up_rules(wording: RuleWords) -> list[Rule]:
    """Return the steps that come before the first round."""
    words, rules = wording.words, wording.rules
    steps = [
        wording.teams() if rules.teams else "",
        f"{words('book.seats')} {wording.lead()}",
        *map(wording.zone, rules.own_zones.values()),
        *_stacks(wording),
        wording.deal() if rules.characters else "",
        wording.piles() if rules.score_cards else "",
        words("book.start_at_zero") if wording.has_marker else "",
        *map(wording.counter, rules.counters.values()),
    ]
    return [*map(Rule, filter(None, steps)), *trigger_rules(wording, "setup")]


def round_rules(wording: RuleWords, is_brief: bool = False) -> list[Rule]:
    """Return the steps of a round, with each trigger where it runs."""
    words, rules = wording.words, wording.rules
    size = wording.phrases.known(rules.market_size)
    is_filled = bool(rules.score_cards) and (size is None or size > 0)
    has_leftovers = (
        is_filled
        or any(kind.start == "market" for kind in rules.score_cards.values())
        or any("market" in targets_of(step) for step in rules.all_steps())
    )
    has_picks = rules.has_picks(wording.phrases.players)
    clearing = [
        words("book.used") if (has_picks or rules.has_play_steps) and not is_brief else "",
        wording.leftovers() if has_leftovers else "",
        words("book.lead_passes") if rules.rotates else "",
    ]
    has_turns = has_picks or (rules.nobody_picks and bool(rules.turn or rules.phases))
    phases = [
        rule
        for id, phase in rules.phases.items()
        for rule in (wording.phase_rule(phase), *trigger_rules(wording, id))
    ]
    return [
        *trigger_rules(wording, "before_market"),
        *([Rule(wording.market())] if is_filled else []),
        *trigger_rules(wording, "round_start"),
        *([Rule(wording.picks())] if has_picks else []),
        *([Rule(wording.order_and_ties())] if has_turns else []),
        *trigger_rules(wording, "reveal"),
        *([wording.turn_rule()] if has_turns and (rules.turn or not phases) else []),
        *(phases if has_turns else []),
        *trigger_rules(wording, "round_end"),
        *([Rule(" ".join(filter(None, clearing)))] if any(clearing) else []),
    ]


def who_wins(wording: RuleWords, with_ties: bool = False) -> str:
    """Say who wins a game: by totals, or by staying in if there are none."""
    words, rules = wording.words, wording.rules
    if (
        wording.has_scores
        or rules.tiebreak
        or not any(step.definition.eliminates for step in rules.all_steps())
    ):
        return f"{wording.winner()} {wording.tiebreak()}" if with_ties else wording.winner()
    return words("book.last_standing")


def ending_rules(wording: RuleWords) -> list[Rule]:
    """Return what happens at the end of the game, and how it is scored and won."""
    words, rules = wording.words, wording.rules
    zones = [zone for id, zone in rules.zones.items() if zone.scores and id != "pile"]
    parts = {
        "pile": rules.score_cards,
        "marker": wording.has_marker,
        "hand": wording.has_hand_values,
    }
    counted = [words(f"book.total.{part}") for part, counts in parts.items() if counts]
    adding = [words("book.total.all", parts=words.joined(counted))] if counted else []
    adding += [words("book.zone_counts", name=words.name_of(zone)) for zone in zones]
    if any(kind.bonus for kind in rules.score_cards.values()):
        adding.append(words("book.card_bonuses"))
    if any(kind.sets for kind in rules.kinds.values()):
        adding.append(words("book.card_sets"))
    if any(kind.sets for kind in rules.characters.values()):
        adding.append(words("book.character_sets"))
    winning = [wording.teams()] if rules.teams else []
    if rules.cannot_win and wording.phrases.known(rules.cannot_win) is None:
        winning.append(wording.cannot_win())
    winning.append(who_wins(wording, with_ties=True))
    if rules.teams and rules.tiebreak:
        winning.append(words("book.team_tiebreak"))
    return [
        *trigger_rules(wording, "game_end"),
        *map(Rule, adding),
        *map(wording.bonus_rule, rules.bonuses),
        *map(wording.majority_rule, rules.majorities.values()),
        *map(Rule, winning),
        *([Rule(wording.match(), words("book.match"))] if rules.match else []),
    ]
