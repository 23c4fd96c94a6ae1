"""What the PyScript worker runs: it puts the app on the path and offers the page its one function."""

import gc
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from compression import zstd
from pyscript import sync

# static/shell/python.js has PyScript put the two archives there.
Path("/app.zip").write_bytes(zstd.decompress(Path("/app.zip.zst").read_bytes()))
sys.path += ["/libraries.zip", "/app.zip"]

from overexert.web.wire import Wire  # noqa: E402

wire = Wire()


def exchange(request: str, files: Iterable[Any]) -> str:
    """Only text goes back, so the page never holds a proxy that it would have to free."""
    return wire.exchange(request, [file.to_bytes() for file in files])


sync.exchange = exchange
sync.started = lambda: True  # PyScript reports success even if this file raised, so the page asks

# site/sitecustomize.py turned the collector off. What start-up made is never garbage, so it need not be scanned.
gc.freeze()
gc.enable()
