"""A plain file server that behaves like GitHub Pages: sites under sub-paths, each file good for ten minutes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path

from overexert.site.serve import Handler, Server


@dataclass
class Host:
    sites: dict[str, Path]  # by sub-path, such as "repo"; put another folder there to publish a release
    origin: str = ""
    cut: str = ""  # a download whose path matches this pattern is dropped half way
    missing: str = ""  # a path that matches this pattern gets a 404, which the browser may keep like any other answer
    requests: list[str] = field(default_factory=list)

    def url(self, site: str = "repo") -> str:
        return f"{self.origin}/{site}/"


class Pages(Handler):
    host: Host

    def translate_path(self, path: str) -> str:
        site, _, rest = path.lstrip("/").partition("/")
        if site not in self.host.sites or fnmatch(path, self.host.missing):
            return ""
        self.directory = str(self.host.sites[site])
        return super().translate_path(f"/{rest}")

    def cache_control(self) -> str:
        return "max-age=600"

    def do_GET(self) -> None:  # noqa: N802
        self.host.requests.append(self.path)
        del self.headers["If-Modified-Since"]  # two releases built within a second would look the same
        if file := self.send_head():
            with file:
                body = file.read()
            self.close_connection = fnmatch(self.path, self.host.cut)
            self.wfile.write(body[: len(body) // 2] if self.close_connection else body)


@contextmanager
def hosting(sites: dict[str, Path], handler: type[Pages] = Pages) -> Iterator[Host]:
    host = Host(sites)
    with Server(("127.0.0.1", 0), type(handler.__name__, (handler,), {"host": host})) as server:
        host.origin = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
