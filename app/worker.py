"""What the PyScript worker runs: it offers the page `start`, which loads the app, and then `exchange` and `warm`."""

import gc
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from compression import zstd
from pydantic import BaseModel, Field  # noqa: F401 - they load while the app is still on its way
from pyscript import sync
from sitecustomize import archives


def start(archive: Any) -> None:
    """The page brings the app's archive, having fetched it while Python started."""
    zipped = zstd.decompress(archive.to_bytes())
    Path("/app.zip").write_bytes(zipped)  # for `pkgutil` to list
    archives.add("/app.zip", zipped)

    from overexert.web.wire import Wire

    wire = Wire()

    def exchange(request: str, files: Iterable[Any]) -> str:
        """Only text goes back, so the page never holds a proxy that it would have to free."""
        return wire.exchange(request, [file.to_bytes() for file in files])

    sync.exchange = exchange
    sync.warm = wire.warm

    # site/sitecustomize.py turned the collector off. What start-up made is never garbage, so it need not be scanned.
    gc.freeze()
    gc.enable()


sync.start = start
