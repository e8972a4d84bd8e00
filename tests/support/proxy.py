"""Runs a real nginx with several workers."""

import contextlib
import os
import signal
from collections.abc import Iterator
from pathlib import Path

from services import running

# The settings of Debian's own nginx.conf that bear on hooks.
STOCK = """
worker_processes 4;
events {{ worker_connections 768; }}
http {{
    sendfile on; tcp_nopush on; gzip on;
    include /etc/nginx/mime.types;
    default_type application/octet-stream;
    access_log {folder}/access.log;
    {sites}
}}
"""


def stock(folder: Path, *sites: str) -> str:
    return STOCK.format(folder=folder, sites="\n".join(sites))


def command(folder: Path, configuration: str) -> list[object]:
    """The command for this configuration, with all that nginx writes kept inside `folder`."""
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(configuration.replace("http {", f"http {{ {paths}", 1))
    user = "user root;" if os.geteuid() == 0 else ""
    options = f"daemon off; pid {folder}/pid; {user}"
    return ["nginx", "-e", folder / "error.log", "-c", folder / "nginx.conf", "-g", options]


@contextlib.contextmanager
def nginx(folder: Path, address: str, configuration: str) -> Iterator[None]:
    with running(command(folder, configuration), address, folder / "nginx.log") as (master, _):
        try:
            yield
        finally:
            # Killing the master would leave its workers behind.
            master.send_signal(signal.SIGTERM)
            master.wait()
