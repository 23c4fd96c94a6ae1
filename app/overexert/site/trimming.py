"""Works out which modules the browser needs, by following every import, lazy ones included."""

from collections.abc import Collection, Iterable, Mapping

from overexert.site import Problem

# Imported where no import statement shows it: by Python itself, by its C modules, by name, or by
# worker.py and what PyScript runs before it, which arrive as text. A package here is kept whole.
UNSEEN = (
    *("_pyodide", "pyodide", "micropip", "pydantic", "pyscript", "webbrowser"),
    *("_pylong", "_strptime", "_sysconfigdata__emscripten_wasm32-emscripten", "copyreg", "sitecustomize", "zipimport"),
    *("asyncio", "base64", "compression.zstd", "html", "inspect", "json", "pathlib"),
    *(
        f"encodings.{codec}"
        for codec in (
            *("ascii", "cp437", "cp1252", "latin_1", "raw_unicode_escape", "unicode_escape"),
            *("iso8859_1", "iso8859_15", "shift_jis", "gb2312"),  # the last two are segno's
            *("utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
        )
    ),
)

# Shipped whether or not the app uses them today, so that starting to does not change the runtime for every player.
SPARE = (
    *("bisect", "datetime", "decimal", "fractions", "hashlib", "heapq", "random", "secrets", "textwrap", "traceback"),
    *("urllib.parse", "uuid", "xml.etree.ElementTree", "defusedxml.ElementTree", "htpy", "markupsafe", "segno"),
)

# Reached only from code that never runs in the browser: command lines, debuggers, self-tests, threads, mail, old APIs.
LEFT_OUT = (
    *("_pyrepl", "argparse", "doctest", "getopt", "optparse", "pdb", "pydoc", "unittest"),
    *("_pydatetime", "ctypes", "ftplib", "http.cookiejar", "http.server", "multiprocessing", "smtplib", "xmlrpc"),
    *("asyncio.__main__", "asyncio.tools", "json.__main__", "json.tool", "py_compile", "rlcompleter", "tracemalloc"),
    *("asyncio.windows_events", "concurrent.futures.interpreter", "concurrent.futures.process", "plistlib"),
    *("xml.dom", "importlib._bootstrap", "importlib._bootstrap_external"),  # the last two are inside the interpreter
    *("_py_abc", "_threading_local", "asyncio.proactor_events", "asyncio.windows_utils", "encodings._win_cp_codecs"),
    *("concurrent.futures.thread", "csv", "difflib", "mimetypes", "pickle", "pprint", "queue", "statistics"),
    *("email.generator", "email.policy", "importlib.metadata._adapters", "importlib.readers", "importlib.resources"),
    *("pathlib.types", "pyodide._nodesock_transport", "xml.sax.expatreader", "segno.helpers"),
    *(f"defusedxml.{name}" for name in ("expatbuilder", "expatreader", "minidom", "pulldom", "sax", "xmlrpc")),
    *(f"micropip._vendored.packaging.src.packaging.{name}" for name in ("licenses", "metadata")),
    *("pyscript.fs", "pyscript.media", "pyscript.web", "pyscript.workers"),
    *("htpy.html2htpy", "htpy.django", "htpy.starlette", "segno.cli"),
    *("pydantic.mypy", "pydantic.v1", "pydantic.deprecated", "pydantic.experimental", "pyodide.console"),
    *("pydantic.color", "pydantic.networks"),  # types that the app has no use for; each file slows micropip
    *(  # each only says where a name of pydantic 1 went
        f"pydantic.{name}"
        for name in (
            *("class_validators", "datetime_parse", "decorator", "env_settings", "error_wrappers", "generics", "json"),
            *("parse", "schema", "tools", "typing", "utils", "validators"),
        )
    ),
)


def module_name(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def within(name: str, packages: Iterable[str]) -> bool:
    return any(name == package or name.startswith(f"{package}.") for package in packages)


def needed(library: Mapping[str, list[str]], app: Mapping[str, list[str]], built_in: Collection[str]) -> set[str]:
    """The library's paths that the app can reach. Both map a path to the names that it imports."""
    paths = {module_name(path): path for path in library}
    refuse_missing(app, known={"overexert", *built_in, *paths})
    wanted = [name for name in paths if within(name, UNSEEN + SPARE)]
    wanted += [name for names in app.values() for name in names]
    seen, reached = set(), set()
    while wanted:
        name = wanted.pop()
        if name in seen or within(name, LEFT_OUT):
            continue
        seen.add(name)
        wanted.append(name.rpartition(".")[0])
        if name in paths:
            reached.add(paths[name])
            wanted += library[paths[name]]
    return {path for path in reached if module_name(path) not in built_in}


def refuse_missing(app: Mapping[str, list[str]], known: set[str]) -> None:
    """Otherwise the import would pass every unit test and fail on a player's phone."""
    for path, names in app.items():
        for name in names:
            if within(name, (*LEFT_OUT, "overexert.site")) or name.partition(".")[0] not in known:
                raise Problem(
                    f"{module_name(path)} imports {name}, which the browser does not get: "
                    "see wheels.txt and trimming.py in overexert/site."
                )
