"""The part of the site that outlives a release of the app: PyScript, Pyodide, the standard library and the wheels."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any
from zipfile import ZIP_STORED

from overexert.site.files import Files, cached, read_folder, under, unzipped, write_folder, zipped, zipped_solid
from overexert.site.programs import Bytecode, bundle, compile_into
from overexert.site.sources import BUILDER, Sources
from overexert.site.trimming import module_name, needed

# The parts of PyScript that every page loads, its entry first, and the one that only its worker does.
PYSCRIPT_PAGE = (
    "core",
    "core-*",
    "deprecations-manager-*",
    "donkey-*",
    "error-*",
    "py-editor-*",
    "py-game-*",
    "py-terminal-*",
)
PYSCRIPT_WORKER = ("pyodide_graph-*",)

# Named .js, since not every host knows that .mjs is a script.
PYODIDE_SCRIPTS = {"pyodide.js": "pyodide.mjs", "pyodide.asm.js": "pyodide.asm.mjs"}

# What micropip installs, with what each needs. The other wheels are plain Python, imported straight from one zip.
INSTALLED = {
    "micropip": [],
    "pydantic": ["annotated-types", "pydantic-core", "typing-extensions", "typing-inspection"],
    "pydantic-core": ["typing-extensions"],
    "annotated-types": [],
    "typing-extensions": [],
    "typing-inspection": ["typing-extensions"],
}

# All that Python reads before it can unpack Zstandard, which sitecustomize.py then does.
BEFORE_ZSTD = ("encodings", "encodings.aliases", "encodings.utf_8", "sitecustomize")


def runtime(sources: Sources, modules: Path, wheels: Files, app: Bytecode) -> Files:
    pyodide = modules / "pyodide"
    python = python_files(modules, wheels, app)
    lock = json.loads(python.pop("pyodide-lock.json"))
    fetched = {"pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes()} | python
    facts = {
        "version": json.loads((pyodide / "package.json").read_bytes())["version"],
        "sizes": {name: len(content) for name, content in fetched.items() if name != "boot.zip.zst"},  # the page's
        "lock": lock,
    }
    return {
        **fetched,
        **bundle(modules, sources.static / "loader.js", RUNTIME=facts),
        **{name: without_source_map(pyodide / original) for name, original in PYODIDE_SCRIPTS.items()},
        **pyscript(modules, PYSCRIPT_PAGE + PYSCRIPT_WORKER),
    }


def pyscript(modules: Path, parts: tuple[str, ...]) -> Files:
    paths = (path for part in parts for path in (modules / "@pyscript/core/dist").glob(f"{part}.js"))
    return under("pyscript", {path.name: without_source_map(path) for path in paths})


def without_source_map(script: Path) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", script.read_bytes())


def python_files(modules: Path, wheels: Files, app: Bytecode) -> Files:
    """The standard library and the wheels as bytecode, less what nothing imports, and their lock file."""
    pyodide = modules / "pyodide"
    stdlib = unzipped((pyodide / "python_stdlib.zip").read_bytes()) | builder_files("sitecustomize.py")
    # PyScript brings its own package as text, which every start would compile. This copy is found first.
    stdlib |= under("pyscript", read_folder(modules / "@pyscript/core/src/stdlib/pyscript"))
    originals = {"python_stdlib.zip": zipped(stdlib, ZIP_STORED), **wheels}
    library = library_bytecode(pyodide, originals)
    used = {path: library.files[path] for path in needed(library.imports, app.imports, library.built_in)}

    def pack(folder: Path) -> None:
        contents = {name: repacked(unzipped(archive), used) for name, archive in originals.items()}
        installed = {name: contents.pop(name) for name in wheels if project_of(name) in INSTALLED}
        plain = {path: code for files in contents.values() for path, code in files.items() if path in used}
        first, boot = (
            {path: plain.pop(path) for path in list(plain) if module_name(path) in names}
            for names in (BEFORE_ZSTD, library.at_boot)
        )
        solid = {"boot.zip": boot, "libraries.zip": plain, **installed}
        entries = lock_entries({name: zipped(files, ZIP_STORED) for name, files in installed.items()})
        lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": entries}
        write_folder(folder, {f"{name}.zst": zipped_solid(files) for name, files in solid.items()})
        write_folder(folder, {"python_stdlib.zip": zipped(first), "pyodide-lock.json": json.dumps(lock).encode()})

    return read_folder(cached("packed", originals | used | builder_files("runtime.py", "files.py"), pack))


def library_bytecode(pyodide: Path, archives: Files) -> Bytecode:
    def make(folder: Path) -> None:
        print("Compiling Python's library for the browser...", flush=True)
        sources = {path: source for archive in archives.values() for path, source in unzipped(archive).items()}
        compile_into(folder, pyodide.parent, sources)

    return Bytecode.read(cached("bytecode", archives | builder_files("compiler.py", "compile.cjs"), make))


def repacked(original: Files, bytecode: Files) -> Files:
    """An archive's modules as bytecode, with its extension modules and the metadata that an installer reads."""
    modules = {f"{path}c": bytecode[f"{path}c"] for path in original if f"{path}c" in bytecode}
    extensions = {path: content for path, content in original.items() if path.endswith(".so")}
    headers = {  # without the README that follows them
        path: content.partition(b"\n\n")[0] + b"\n"
        for path, content in original.items()
        if path.endswith(("/METADATA", "/WHEEL"))
    }
    return modules | extensions | headers


def builder_files(*names: str) -> Files:
    """A step's own code is one of its inputs."""
    return {name: (BUILDER / name).read_bytes() for name in names}


def project_of(wheel: str) -> str:
    return wheel.split("-", maxsplit=1)[0].replace("_", "-").lower()


def lock_entries(wheels: Files) -> dict[str, dict[str, Any]]:
    """For Pyodide's lock file, which is where micropip looks for a package first."""
    return {
        project_of(wheel): {
            "name": project_of(wheel),
            "version": wheel.split("-")[1],
            "file_name": wheel,
            "sha256": hashlib.sha256(content).hexdigest(),
            "depends": INSTALLED[project_of(wheel)],
            "imports": [],
            "install_dir": "site",
            "package_type": "package",
            "unvendored_tests": False,
        }
        for wheel, content in wheels.items()
        if project_of(wheel) in INSTALLED
    }
