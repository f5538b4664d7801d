"""Refuses a machine whose royals or dask is not the same as this one's."""

from __future__ import annotations

import functools
import hashlib
import importlib.metadata
from collections.abc import Mapping
from typing import Any

from royals_rules.support.bundled import PACKAGE
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, refuse


def fault(key: str, **parameters: Any) -> VariantError:
    """Return a problem with the cluster."""
    return refuse("--cluster", "cluster", key, **parameters)


@functools.cache
def release() -> str:
    """Return the version and a hash of the code, as two checkouts may differ under one version."""
    digest = hashlib.sha256()
    for path in sorted(PACKAGE.rglob("*.py"), key=lambda path: path.parts):
        digest.update(path.read_text(encoding="utf-8").encode())
    return f"{importlib.metadata.version('royals')}+{digest.hexdigest()[:8]}"


def require_release(machine: Message, theirs: object, ours: str) -> None:
    """Refuse a machine whose royals is missing or differs, as its figures could too."""
    help = Message("cluster.same_release")
    if isinstance(theirs, BaseException):
        raise fault("cluster.no_royals", help=help, machine=machine, ours=ours)
    if theirs != ours:
        raise fault("cluster.other_royals", help=help, machine=machine, theirs=theirs, ours=ours)


def require_dask(machine: Message, versions: Mapping[str, Any], ours: str) -> None:
    """Refuse a machine that reports another dask, as two versions may not understand each other."""
    theirs = versions["packages"]["distributed"]
    if theirs != ours:
        raise fault("cluster.other_dask", machine=machine, theirs=theirs, ours=ours)
