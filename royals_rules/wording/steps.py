"""Steps as clauses with no subject: "steals a random card from an opponent's pile"."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Pick, Step, Steps, walk
from royals_rules.wording.expressions import Phrases

_Wording = Callable[..., str]
WORDINGS: dict[str, _Wording] = {}
_NAMED_BY = {
    "choose_player": "chosen_player",
    "choose_number": "chosen_number",
    "choose_character": "chosen_character",
}
_USUAL_TARGET = {"take": "pile", "draw": "pile", "steal": "pile", "discard": "discard"}


def _words(*verbs: str) -> Callable[[_Wording], _Wording]:
    def register(function: _Wording) -> _Wording:
        WORDINGS.update(dict.fromkeys(verbs, function))
        return function

    return register


def clause(p: Phrases, step: Step) -> str:
    """A verb with no function here is worded by its template alone, from its expressions."""
    if step.verb in WORDINGS:
        return WORDINGS[step.verb](p, step.verb, **step.args)
    values = {key: p.value(arg) for key, arg in step.args.items() if isinstance(arg, Expr)}
    return p.w(f"steps.{step.verb}", **values)


def _role(step: Step) -> str:
    return _NAMED_BY.get(step.verb, "chosen_card")


def clauses(p: Phrases, steps: Steps) -> Iterator[str]:
    roles = Counter(_role(step) for step in walk(steps) for _ in step.binds)
    for step in steps:
        text = clause(p, step)
        for name in step.binds:
            p = p.calling(name, _role(step), by_name=roles[_role(step)] > 1)
        names = [
            p.names[name] for name in step.binds if p.names[name] != p.w(f"names.{_role(step)}")
        ]
        yield p.w("steps.called", clause=text, names=p.w.joined(names)) if names else text


def is_plain(steps: Steps) -> bool:
    """Whether a subject can stand straight before them, and a condition straight after."""
    return len(steps) < 2 and not any(True for step in steps for _ in step.inner_lists())


def sequence(p: Phrases, steps: Steps) -> str:
    """A semicolon ends the reach of an "if" or a "where"."""
    parts = list(clauses(p, steps))
    has_commas = any(p.w("list.comma") in part for part in parts)
    return p.w("steps.and_then" if has_commas else "steps.then").join(parts) or p.w("steps.nothing")


def _nested(p: Phrases, steps: Steps) -> str:
    """Brackets show where an inner list ends."""
    return sequence(p, steps) if is_plain(steps) else p.w("brackets", inner=sequence(p, steps))


def _with_number(p: Phrases, amount: Expr, word: Callable[[Any], str]) -> str:
    """A number that is known goes in its place; any other is explained afterwards."""
    if (known := p.known(amount)) is not None:
        return word(known)
    return p.w("steps.where_n", clause=word(p.w("steps.n")), value=p.value(amount))


def _cards(p: Phrases, pick: Pick, count: object = 1) -> str:
    if pick.card:
        return p.w("picks.named", card=p.value(pick.card))
    how = "chosen_by" if pick.by else pick.how
    by = p.value(pick.by) if pick.by else ""
    return p.w(
        f"picks.{how}",
        count=count,
        zone=p.value(pick.origin),
        filter=p.filter(pick.where, "card"),
        by=by,
    )


@_words("move", "take", "draw", "steal", "give", "discard", "peek")
def _move(p: Phrases, verb: str, pick: Pick, count: Expr | None, to: Expr | None = None) -> str:
    if (
        to
        and verb in _USUAL_TARGET
        and (to.name != _USUAL_TARGET[verb] or (to.owner and to.owner.form != "me"))
    ):
        verb = "move"

    def word(number: object) -> str:
        return p.w(f"steps.{verb}", cards=_cards(p, pick, number), target=p.value(to) if to else "")

    return _with_number(p, count, word) if count else word(0)


@_words("swap")
def _swap(p: Phrases, verb: str, first: Pick, second: Pick, whole: bool) -> str:
    if whole:
        return p.w("steps.swap_all", first=p.value(first.origin), second=p.value(second.origin))
    if (
        first == second
        and first.how == "choose"
        and not first.where
        and not first.by
        and first.origin.name == "pile"
        and first.origin.is_chosen
    ):
        return p.w(f"steps.swap_{first.origin.args[0].form}")
    return p.w("steps.swap", first=_cards(p, first), second=_cards(p, second))


@_words("gain", "lose", "set")
def _count(p: Phrases, verb: str, amount: Expr, counter: str, who: Expr | None) -> str:
    target = "table" if who is None else "me" if who.form == "me" else "other"
    whom = {"who": p.value(who), "whose": p.whose(who)} if who else {}

    def word(number: object) -> str:
        sum = p.w(
            "amounts.points" if counter == "points" else "amounts.counter",
            count=number,
            name=p.w.counter(counter),
        )
        return p.w(
            f"steps.{verb}.{target}", amount=sum, number=number, name=p.w.counter(counter), **whom
        )

    is_bare_number = p.known(amount) is None and (verb == "set" or who is None)
    return word(p.operand(amount, 1)) if is_bare_number else _with_number(p, amount, word)


@_words("protect", "cancel", "eliminate")
def _aimed(p: Phrases, verb: str, who: Expr) -> str:
    return p.w(f"steps.{verb}.{'me' if who.form == 'me' else 'other'}", who=p.value(who))


@_words("act")
def _act(p: Phrases, verb: str, kind: Expr | None) -> str:
    return p.w("steps.act.other", character=p.value(kind)) if kind else p.w("steps.act.me")


def _choosing(p: Phrases, thing: str, how: str, by: Expr | None) -> str:
    return p.w(f"steps.choosing.{'by' if by else how}", thing=thing, by=p.value(by) if by else "")


@_words("choose_player")
def _choose_player(
    p: Phrases,
    verb: str,
    among: str,
    where: Expr | None,
    how: str,
    by: Expr | None,
    name: str,
    **measures: Expr | None,
) -> str:
    thing = p.w(f"steps.choose_player.{among}", filter=p.filter(where, "player"))
    for end, measure in measures.items():
        if measure:
            is_score = measure.form == "score" and measure.args[0].name == "player"
            thing = p.w(
                f"steps.choose_player.{end}{'_score' * is_score}",
                who=thing,
                measure=p.calling("player", "player").value(measure),
            )
    return _choosing(p, thing, how, by)


@_words("choose_card")
def _choose_card(p: Phrases, verb: str, pick: Pick) -> str:
    return p.w("steps.choose_card", cards=_cards(p, pick))


@_words("choose_number")
def _choose_number(
    p: Phrases, verb: str, low: Expr, high: Expr, how: str, by: Expr | None, name: str
) -> str:
    return _choosing(p, p.w("steps.choose_number", low=p.value(low), high=p.value(high)), how, by)


@_words("choose_character")
def _choose_character(
    p: Phrases, verb: str, where: Expr | None, how: str, by: Expr | None, name: str
) -> str:
    return _choosing(p, p.w("steps.choose_character", filter=p.filter(where, "card")), how, by)


@_words("one_of")
def _one_of(p: Phrases, verb: str, options: dict[str, Steps]) -> str:
    parts = (
        p.w("steps.option", label=p.w.word(label), steps=sequence(p, steps))
        for label, steps in options.items()
    )
    return p.w("steps.one_of", options=p.w.joined(parts, "or"))


@_words("may")
def _may(p: Phrases, verb: str, steps: Steps) -> str:
    return p.w("steps.may", steps=_nested(p, steps))


@_words("if")
def _if(p: Phrases, verb: str, condition: Expr, then: Steps, otherwise: Steps) -> str:
    return p.w(
        "steps.if_else" if otherwise else "steps.if",
        condition=p.truth(condition),
        then=_nested(p, then),
        otherwise=_nested(p, otherwise),
    )


@_words("for_each")
def _for_each(
    p: Phrases, verb: str, among: str, name: str, where: Expr | None, steps: Steps
) -> str:
    return p.w(
        f"steps.for_each.{among}",
        filter=p.filter(where, "player", name),
        steps=_nested(p.calling(name, "player"), steps),
    )


@_words("repeat")
def _repeat(p: Phrases, verb: str, times: Expr, steps: Steps) -> str:
    return _with_number(
        p, times, lambda number: p.w("steps.repeat", count=number, steps=_nested(p, steps))
    )


@_words("do")
def _do(p: Phrases, verb: str, action: str) -> str:
    return p.w("steps.do", name=p.w.name_of(p.w.rules.actions[action]))
