"""Runs deploy/nginx.conf on loopback."""

import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import ROOT, Server


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


def config_for(replicas: list[Server], port: int) -> str:
    """The configuration with only its addresses changed."""
    config = (ROOT / "deploy/nginx.conf").read_text()
    upstreams = [line for line in config.splitlines() if "server replica:8080" in line]
    assert upstreams and "listen 8081" in config
    for line in upstreams:
        servers = [line.replace("replica:8080", each.url.removeprefix("http://")) for each in replicas]
        config = config.replace(line, "\n".join(servers))
    return config.replace("listen 8081", f"listen 127.0.0.1:{port}")


@contextmanager
def nginx(replicas: list[Server]) -> Iterator[Server]:
    """The proxy in front of `replicas`, with a scratch folder of its own."""
    with TemporaryDirectory() as folder:
        port = free_port()
        Path(folder).chmod(0o755)
        Path(folder, "nginx.conf").write_text(config_for(replicas, port).replace("/tmp/", f"{folder}/"))
        command = ["nginx", "-e", "stderr", "-c", f"{folder}/nginx.conf", "-g", "daemon off;"]
        with subprocess.Popen(command, text=True) as process:
            try:
                while process.poll() is None and not Path(folder, "nginx.pid").exists():
                    time.sleep(0.05)
                yield Server(process, f"http://127.0.0.1:{port}")
            finally:
                process.terminate()
