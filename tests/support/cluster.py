"""A PostgreSQL cluster and a PgBouncer of a test's own, which it may freeze and restart."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest

from scripts.bench.servers import HOST, free_port

# Neither program will run as root.
_USER = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def _program(name):
    folders = [*map(str, Path("/usr/lib/postgresql").glob("*/bin")), "/usr/sbin"]
    found = shutil.which(name) or shutil.which(name, path=os.pathsep.join(folders))
    return found or pytest.skip(f"needs {name}")


@contextmanager
def _folder():
    with tempfile.TemporaryDirectory() as folder:
        if _USER:
            shutil.chown(folder, _USER)
        yield Path(folder)


class Cluster:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"postgresql://postgres@{HOST}:{self.port}/postgres"

    def run(self, program, *arguments):
        command = [_program(program), "-D", self.folder, *arguments]
        subprocess.run(command, cwd=self.folder, user=_USER, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h {HOST} -p {self.port} -k {self.folder} -F"
        self.run("pg_ctl", "--wait", "--log", self.folder / "log", "-o", options, "start")

    @contextmanager
    def stopped(self):
        self.run("pg_ctl", "--wait", "--mode", "fast", "stop")
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        leader = psutil.Process(int((self.folder / "postmaster.pid").read_text().split()[0]))

        def signal_all(which):
            leader.send_signal(which)
            for process in leader.children():
                with suppress(psutil.NoSuchProcess):
                    process.send_signal(which)

        signal_all(signal.SIGSTOP)
        try:
            yield
        finally:
            signal_all(signal.SIGCONT)


@contextmanager
def own_cluster():
    with _folder() as folder:
        cluster = Cluster(folder)
        cluster.run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-sync")
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.run("pg_ctl", "--mode", "immediate", "stop")


@contextmanager
def pgbouncer(cluster):
    """In transaction mode, and resetting each session, so that nothing set on one can last."""
    port = free_port()
    with _folder() as folder:
        (folder / "ini").write_text(
            f"[databases]\n* = host={HOST} port={cluster.port} user=postgres\n[pgbouncer]\n"
            f"listen_addr = {HOST}\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\nserver_reset_query_always = 1\n"
        )
        process = subprocess.Popen([_program("pgbouncer"), "--quiet", folder / "ini"], user=_USER)
        url = f"postgresql://postgres@{HOST}:{port}/postgres"
        try:
            while process.poll() is None:
                with suppress(psycopg.OperationalError), psycopg.connect(url):
                    break
                time.sleep(0.05)
            yield url
        finally:
            process.kill()
            process.wait()
