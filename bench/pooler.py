"""A throwaway PgBouncer in transaction mode, in front of a throwaway cluster."""

import os
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.postgres import Cluster, free_port

_SETTINGS = """
[databases]
* = host=127.0.0.1 port={behind} user=garden
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
"""


def find_pgbouncer() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


@contextmanager
def pooled_database(program: str, cluster: Cluster) -> Iterator[str]:
    """The URL of an empty database, through the pooler."""
    port = free_port()
    with TemporaryDirectory() as folder:
        settings = Path(folder) / "pgbouncer.ini"
        settings.write_text(_SETTINGS.format(behind=cluster.port, port=port))
        user = ["--user", "nobody"] if os.geteuid() == 0 else []  # it refuses to run as root
        with subprocess.Popen([program, "--quiet", *user, settings]) as process:
            try:
                while not _listening(port):
                    if process.poll() is not None:
                        raise RuntimeError("PgBouncer did not start")
                    time.sleep(0.02)
                yield cluster.new_database().replace(f":{cluster.port}/", f":{port}/")
            finally:
                process.kill()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
