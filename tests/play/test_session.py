import pytest

import royals_rules as royals
from royals_rules.bots.lineup import line_up
from royals_rules.game.record import Record
from royals_rules.language.variant import rules_of
from royals_rules.play.session import Session
from royals_rules.wording.words import Words


def started(humans=1, on_move=None):
    record = Record.new(royals.load("spy"), players=3, humans=humans, bots="random", seed=1)
    session = Session(record, line_up(record.bots, record.program), on_move)
    session.start()
    return session


def story(session, *seats, since=0):
    words = Words(rules_of(session.record.variant))
    return " ".join(passage.text for passage in session.story(words, *seats, since=since))


def test_a_whole_game_needs_no_terminal(capsys):
    kept = []
    session = started(humans=2, on_move=kept.append)
    while seat := session.asked_seat:
        prompt = session.prompt(seat)
        session.answer(seat, prompt.decision.options[0], prompt.state_number)
    assert session.is_over
    assert kept[-1] == session.record
    assert session.record.replay().is_over
    assert "Final scores" in story(session)
    assert capsys.readouterr().out == ""


def test_a_move_is_refused_when_stale_even_after_an_undo():
    session = started()
    first, moves = session.prompt(1), session.record.moves
    assert not session.undo(first.state_number)
    session.answer(1, "queen", first.state_number)
    played = session.record.moves
    with pytest.raises(royals.VariantError, match="stale-move"):
        session.undo(first.state_number)
    assert session.undo(session.state_number)
    assert (session.prompt(1).decision, session.record.moves) == (first.decision, moves)
    with pytest.raises(royals.VariantError, match="stale-move"):
        session.answer(1, "queen", first.state_number)
    session.answer(1, "queen", session.state_number)
    assert session.record.moves == played


@pytest.mark.parametrize(
    ("seat", "option", "said"),
    [(2, "queen", "is being asked"), (9, "queen", "no seat 9"), (1, "gold", "not on offer")],
)
def test_a_wrong_move_changes_nothing(seat, option, said):
    session = started(humans=2)
    before = session.prompt(1), session.record
    with pytest.raises(royals.VariantError, match=said):
        session.answer(seat, option, session.state_number)
    assert (session.prompt(1), session.record) == before


def test_each_seat_is_told_only_its_own_secrets():
    session = started(humans=2)
    told = session.event_count
    session.answer(1, "queen", session.state_number)
    assert story(session, 1, since=told) == "Seat 1 secretly picks the Queen."
    assert (session.view(1).picks[0], session.prompt(1)) == ("queen", None)
    for seats in ((2,), (1, 2), ()):
        assert story(session, *seats, since=told) == ""
        assert session.view(*seats).picks[0] is None
        assert session.events(*seats)[-1].option is None


def test_a_hint_is_an_option_and_makes_no_move():
    session = started()
    prompt = session.prompt(1)
    assert session.hint(1, prompt.state_number) in prompt.decision.options
    assert session.prompt(1) == prompt
