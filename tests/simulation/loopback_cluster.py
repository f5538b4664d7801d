"""Starts a real dask scheduler and workers, on loopback."""

import contextlib
import os
import socket
import subprocess
import sys
import threading
import time

from children import TIED
from helpers import ROOT

# So that a cluster costs next to nothing while other tests run.
_IDLE = {
    "DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL": "2s",
    "DASK_DISTRIBUTED__ADMIN__SYSTEM_MONITOR__INTERVAL": "60s",
    "DASK_DISTRIBUTED__ADMIN__SYSTEM_MONITOR__GIL__ENABLED": "False",
    "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
    "DASK_DISTRIBUTED__WORKER__MEMORY__MONITOR_INTERVAL": "60s",
}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextlib.contextmanager
def dask(*arguments, **environment):
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    process = subprocess.Popen(
        [*TIED, sys.executable, "-P", "-m", "dask", *arguments, *local],
        env=os.environ | _IDLE | environment,
        stderr=subprocess.DEVNULL,
    )
    try:
        yield process
    finally:
        kill(process)


def kill(process):
    process.kill()
    process.wait()


def worker(address, threads=1, **environment):
    return dask("worker", address, "--nthreads", str(threads), "--no-nanny", **environment)


def client_of(address):
    import distributed

    return distributed.Client(address, timeout=60, set_as_default=False)


def wait_until(is_so, seconds=60):
    deadline = time.monotonic() + seconds
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def await_workers(address, count):
    with client_of(address) as client:
        wait_until(lambda: len(client.nthreads()) == count)


class LoopbackCluster(contextlib.ExitStack):
    """`folder` is on the worker's path, and not on the tests'."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.scheduler, self.worker = folder, None, None

    def revive(self):
        if not self.scheduler or self.scheduler.poll() is not None:
            self.close()
            self.port = free_port()
            self.address = f"tcp://127.0.0.1:{self.port}"
            self.scheduler = self.enter_context(dask("scheduler", "--port", str(self.port)))
        if not self.worker or self.worker.poll() is not None:
            path = os.pathsep.join(map(str, [ROOT, self.folder]))
            self.worker = self.enter_context(worker(self.address, 3, PYTHONPATH=path))
        await_workers(self.address, 1)


class Line(contextlib.ExitStack):
    """Leads to a port until it is closed, so that a scheduler can be lost without a new one's cost."""

    def __init__(self, port):
        super().__init__()
        self.port, self.is_dead = port, False  # a dead line stays open, but carries nothing
        listener = self._held(socket.create_server(("127.0.0.1", 0)))
        self.address = f"tcp://127.0.0.1:{listener.getsockname()[1]}"
        self._begin(self._accept, listener)

    def _held(self, end):
        def cut():
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

        self.callback(cut)
        return end

    def _begin(self, work, *ends):
        def run():
            with contextlib.suppress(OSError):
                work(*ends)

        threading.Thread(target=run, daemon=True).start()

    def _accept(self, listener):
        while True:
            near = self._held(listener.accept()[0])
            far = self._held(socket.create_connection(("127.0.0.1", self.port)))
            self._begin(self._carry, near, far)
            self._begin(self._carry, far, near)

    def _carry(self, source, target):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(1 << 16):
            if not self.is_dead:
                target.sendall(data)
        if not self.is_dead:
            target.shutdown(socket.SHUT_WR)
