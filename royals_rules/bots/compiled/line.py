"""The `line:a/b/c` bot: those characters round by round, and otherwise greedy."""

from royals_rules.bots.compiled.greedy import choose_greedily
from royals_rules.bots.compiled.memory import SETTINGS, BotMemory, option_code
from royals_rules.bots.compiled.registry import Setup, bot
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question
from royals_rules.engine.state import RuleTables
from royals_rules.language.spelling import fold, suggest
from royals_rules.support.text import quote


def _set_up(argument: str | None, characters: dict[str, int]) -> Setup:
    line = [fold(id) for id in (argument or "").split("/")]
    if not argument or len(line) > SETTINGS:
        raise ValueError(
            f"name a character for each round, as in `line:{'/'.join(list(characters)[:3])}`"
        )
    for id in line:
        if id not in characters:
            raise ValueError(f"{quote(id)} is not a character; {suggest(id, characters)}")
    return Setup([characters[id] for id in line] + [R.NO_KIND] * (SETTINGS - len(line)), effort=50)


@bot("line:a/b/c", _set_up)
def follow_line(mind: BotMemory, p: RuleTables, settings: int) -> int:
    s = mind.known.table
    if s.question == Question.PICK:
        for option in range(s.option_count):
            if option_code(s, option) == mind.settings[settings + s.regs[R.ROUND] - 1]:
                return option
    return choose_greedily(mind, p, settings)
