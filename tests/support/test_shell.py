import shlex
from types import SimpleNamespace

import pytest

from royals_rules.support import shell
from royals_rules.support.shell import command_line

CMD, POWERSHELL = {"PROMPT": "$P$G"}, {}


def typed(monkeypatch, platform, environment, *words):
    monkeypatch.setattr(shell, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(shell, "os", SimpleNamespace(environ=environment))
    return command_line(words)


@pytest.mark.parametrize(("platform", "environment"), [("linux", CMD), ("win32", {"MSYSTEM": "x"})])
def test_a_unix_shell_gets_its_own_quotes(monkeypatch, platform, environment):
    words = ["royals", "my rules.yaml", "a,b", "$5", "it's"]
    assert typed(monkeypatch, platform, environment, *words) == shlex.join(words)


@pytest.mark.parametrize(
    ("word", "in_cmd", "in_powershell"),
    [
        (r"C:\games\قانون.yaml", r"C:\games\قانون.yaml", None),
        ("--set", "--set", None),
        ("Sam's rules.yaml", '"Sam\'s rules.yaml"', None),
        ("greedy,random", '"greedy,random"', None),
        ("where=a>b&c", '"where=a>b&c"', None),
        ("", '""', None),
        ("Sam's $5.yaml", '"Sam\'s $5.yaml"', "'Sam''s $5.yaml'"),
        ('name="A & B"', '"name=""A & B"""', "'name=\"A & B\"'"),
        ("a%b%c", '"a"^%"b"^%"c"', "'a%b%c'"),
        ("my games\\", '"my games\\\\"', "'my games\\'"),
    ],
)
def test_windows_gets_quotes_that_its_shells_read(monkeypatch, word, in_cmd, in_powershell):
    assert typed(monkeypatch, "win32", CMD, word) == in_cmd
    assert typed(monkeypatch, "win32", POWERSHELL, word) == (in_powershell or in_cmd)
