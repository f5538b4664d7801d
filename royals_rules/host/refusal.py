"""A request that is not carried out."""

from royals_rules.support.messages import Message


class Refusal(Exception):
    """It has changed nothing. Its key is under `host.refused` in the catalogues."""

    def __init__(self, key: str, /, **parameters: object) -> None:
        super().__init__(key)
        self.key, self.message = key, Message(f"host.refused.{key}", **parameters)
