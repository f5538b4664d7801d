"""`royals host` as a process: what it prints, where it listens, and whom it lets in."""

import http.client
import shutil
import signal
import socket
import subprocess
import sys
import textwrap

import psutil
import pytest
from helpers import ROOT
from websockets.exceptions import ConnectionClosed, InvalidStatus

from host.hosting import Caller, Hosting
from royals_rules.host import limits

GAME = ("duel", "--players", 2)


def refusal(folder, *arguments):
    command = [sys.executable, "-m", "royals_rules", "host", *map(str, arguments)]
    ended = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    assert ended.returncode == 1 and not ended.stdout
    [line] = ended.stderr.splitlines()
    return line


def status(port, path):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    return connection.getresponse().status


def test_only_this_computer_and_only_the_table_can_be_reached(tmp_path):
    hosting = Hosting(tmp_path, *GAME)
    listening = [
        each.laddr
        for each in psutil.Process(hosting.process.pid).net_connections()
        if each.status == "LISTEN"
    ]
    assert listening == [("127.0.0.1", hosting.port)]
    assert "Add `--lan`" in hosting.said and "█" not in hosting.said
    assert status(hosting.port, "/") == status(hosting.port, "/main.js") == 200
    for path in (
        "/../server.py",
        "/%2e%2e/server.py",
        "/playtests/.host",
        "/static/main.js",
        "/en/workshop",
    ):
        assert status(hosting.port, path) == 404
    for origin in (
        "http://example.org",
        f"http://example.org:{hosting.port}",
        "http://127.0.0.1:1",
        "null",
    ):
        with pytest.raises(InvalidStatus):
            Caller(hosting.invitation, origin)
    [own_folder] = (tmp_path / "playtests/.host").iterdir()
    assert own_folder.stat().st_mode & 0o077 == 0

    calm = Caller(hosting.invitation)
    for flood in (["x" * (limits.MESSAGE_BYTES + 1)], ["ping"] * 3 * limits.MESSAGES_AT_ONCE):
        rude = Caller(hosting.invitation)
        with pytest.raises(ConnectionClosed):
            for text in flood:
                rude.socket.send(text)
            rude.until("never sent")
    calm.do("join", name="Ana")
    assert calm.until("lobby")["counts"] == [2]

    assert "already being hosted" in refusal(tmp_path, *GAME)
    hosting.process.send_signal(signal.SIGINT)
    assert hosting.process.wait() == 130 and hosting.errors().splitlines()[-1] == "Interrupted."
    assert "Traceback" not in hosting.errors()


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_ends_the_host_quietly_while_a_guest_is_there(tmp_path, name):
    hosting = Hosting(tmp_path, *GAME)
    assert Caller(hosting.invitation).until("welcome")
    hosting.process.send_signal(getattr(signal, name))
    assert hosting.process.wait(60) == -signal.SIGTERM and "Traceback" not in hosting.errors()


def test_a_public_url_is_the_invitation_and_an_origin(tmp_path):
    hosting = Hosting(tmp_path, *GAME, "--public-url", "https://Table.example:443/royals")
    assert (
        hosting.invitation.startswith("https://Table.example:443/royals/#") and "█" in hosting.said
    )
    link = f"http://127.0.0.1:{hosting.port}/#{hosting.invitation.partition('#')[2]}"
    assert Caller(link, "https://table.example").until("welcome")


def test_a_port_in_use_or_a_bad_address_gives_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in refusal(tmp_path, *GAME, "--port", taken.getsockname()[1])
    assert "not a web address" in refusal(tmp_path, *GAME, "--public-url", "table.example")
    assert not list(tmp_path.iterdir())


# Run as the root of new namespaces: a host's, and within it a phone's, joined by a virtual cable.
ON_A_NETWORK = """
    import subprocess, sys
    from host.hosting import Hosting

    def run(command):
        return subprocess.run(command, shell=True, check=True)

    phone = subprocess.Popen("exec unshare -n sh -c 'echo; read line'", shell=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    phone.stdout.readline()
    there = f"nsenter -t {phone.pid} -n"
    run(f"ip link set lo up && ip link add wlan0 type veth peer name wlan1 netns {phone.pid}")
    run("ip addr add 192.168.77.1/24 dev wlan0 && ip link set wlan0 up")
    run(f"{there} ip addr add 192.168.77.2/24 dev wlan1 && {there} ip link set wlan1 up")
    for flags in ([], ["--lan"]):
        hosting = Hosting(".", "duel", *flags)
        link = hosting.invitation.replace("127.0.0.1", "192.168.77.1")
        call = f"from host.hosting import Caller; Caller('{link}').until('welcome')"
        called = subprocess.run([*there.split(), sys.executable, "-c", call], capture_output=True)
        print(link == hosting.invitation, "█" in hosting.said, called.returncode == 0)
        hosting.kill()
    phone.stdin.close()
"""


@pytest.mark.slow
def test_a_phone_on_the_network_gets_in_only_with_lan(tmp_path):
    probe = ["unshare", "-rn", "ip", "link", "add", "one", "type", "veth", "peer", "name", "other"]
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))) or subprocess.run(probe).returncode:
        pytest.skip("needs network namespaces")
    command = [
        "unshare",
        "-rn",
        "env",
        f"PYTHONPATH={ROOT / 'tests'}",
        sys.executable,
        "-c",
        textwrap.dedent(ON_A_NETWORK),
    ]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert ended.stdout.splitlines() == ["False False False", "True True True"], ended.stderr
