"""Runs nginx on loopback."""

import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import Server


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


@contextmanager
def running_nginx(config: str, port: int) -> Iterator[Server]:
    """Runs `config`, which listens on `port`, with a scratch folder of its own."""
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "nginx.conf").write_text(config.replace("/tmp/", f"{folder}/"))
        command = ["nginx", "-e", "stderr", "-c", f"{folder}/nginx.conf", "-g", "daemon off;"]
        with subprocess.Popen(command, text=True) as process:
            try:
                while process.poll() is None and not Path(folder, "nginx.pid").exists():
                    time.sleep(0.05)
                yield Server(process, f"http://127.0.0.1:{port}")
            finally:
                process.terminate()
