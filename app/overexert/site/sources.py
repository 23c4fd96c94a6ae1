"""Where the files that the site is built from are, in a checkout or an installed wheel."""

from dataclasses import dataclass
from pathlib import Path

from overexert.site.files import Files, read_folder

BUILDER = Path(__file__).parent


@dataclass(frozen=True)
class Sources:
    project: Path  # holds index.html, static/, app/worker.py and package.json
    package: Path  # the `overexert` package

    @property
    def static(self) -> Path:
        return self.project / "static"

    def app_modules(self) -> Files:
        """The Python that goes to the browser, by its path below sys.path."""
        return {
            f"overexert/{path}": source
            for path, source in read_folder(self.package, "*.py").items()
            if not path.startswith("site/") and path != "__main__.py"
        }


def own_sources() -> Sources:
    """A wheel carries the project's other files inside this package; a checkout has them at its top."""
    packed = BUILDER / "project"
    return Sources(project=packed if packed.is_dir() else BUILDER.parents[2], package=BUILDER.parent)
