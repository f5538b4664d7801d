"""Gets the engine ready, once for each launch. On a first run that means compiling it."""

from royals_rules.studio.background import tasks
from royals_rules.studio.background.jobs import Job
from royals_rules.studio.background.worker import Worker


class Engine:
    """Nothing may play a game until it `is_ready`, or the studio itself would have to compile."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self.job: Job | None = None

    @property
    def is_ready(self) -> bool:
        return bool(self.job and self.job.result)

    @property
    def is_loading(self) -> bool:
        return bool(self.job and self.job.is_wanted)

    def start(self) -> None:
        """Begin, or go on after a stop. The parts that were compiled by then have been kept."""
        if not (self.is_ready or self.is_loading):
            self.job = self._worker.start(tasks.load_engine)
