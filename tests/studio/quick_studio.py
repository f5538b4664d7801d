"""Runs the command line with a studio that spares the processor.

Its analyses are small, and only those of files with `judged` in their names are played. While the
folder has a file called `hold`, they go no further than their early figures.
"""

import os

from royals_rules.cli import main
from royals_rules.studio.model.judging import Analysis, Judge, Step

usual_start, usual_tick = Analysis.__init__, Judge.tick


def small_start(analysis, request):
    usual_start(analysis, request)
    analysis._options |= {"games": 3000, "bots": "trained:1000", "trainings": 4}
    analysis._size = {"games": 400}  # a verdict needs fewer than a remedy


def sparing_tick(judge):
    judge._collect()
    if (analysis := judge.current) and analysis.to_do:
        is_held = analysis.to_do[0] is not Step.EARLY and os.path.exists("hold")
        if is_held or "judged" not in analysis.request.edited.name:
            return
    usual_tick(judge)


if __name__ == "__main__":
    Analysis.__init__, Judge.tick = small_start, sparing_tick
    main()
