"""Keeps the answers that players may remember, as the table itself does not show them."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question
from royals_rules.engine.native.jit import compiled
from royals_rules.engine.state import RECALLED, SEATS, State

WORD_BITS = 11  # `State.last_word` has an address above this many bits of the answer


@compiled
def _keep(state: State, asker: int, question: int, answer: int, extra: int) -> None:
    at = state.recalled % RECALLED
    state.recalled_address[at], state.recalled_question[at] = state.pc, question
    state.recalled_asker[at] = asker
    state.recalled_answer[at], state.recalled_extra[at] = answer, extra
    state.recalled += 1


@compiled
def recall_answer(state: State, asker: int, question: int, index: int, count: int) -> None:
    """Keep an answer that everyone heard: option `index` of `count`, which is 0 if it is secret."""
    if state.unaware:
        return
    answer = state.options[index]
    widest = max(abs(state.options[0]), abs(state.options[count - 1])) if count else 0
    _keep(state, asker, question, answer, widest)
    if asker < SEATS and question != Question.PLAYER:
        state.last_word[asker] = state.pc << WORD_BITS | answer & (1 << WORD_BITS) - 1


@compiled
def recall_card(state: State, asker: int, card: int) -> None:
    """Keep which face was picked, and who knew it."""
    if card != R.UNSEEN and not state.unaware:
        _keep(state, asker, Question.CARD, state.kind[card], state.seen[card])
