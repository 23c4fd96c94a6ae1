"""Python starts from the site's own files, and says why when it cannot."""

import re

import pytest
from playwright.sync_api import expect

from browser.releases import build_with
from browser.waiting import wait_ready

DROPPED = "Part of the app did not download"


def test_micropip_installs_pydantic_from_the_site(page, host):
    wheels = {path.rpartition("/")[2].partition("-")[0] for path in host.requests if path.endswith(".whl.zst")}
    assert {"micropip", "pydantic", "pydantic_core"} <= wheels


def test_every_file_of_the_runtime_is_used_and_is_fetched_once(page, host, site):
    shipped = [f"/repo/{path.relative_to(site).as_posix()}" for path in site.glob("runtime-*/**/*") if path.is_file()]
    assert sorted(path for path in host.requests if "/runtime-" in path) == sorted(shipped)


def test_the_packages_and_the_app_leave_the_connection_to_the_interpreter(open_page, host, expect_error):
    expect_error("(?i)failed to (load|fetch)|network error|aborted|MessageEvent", maybe=True)
    host.cut = "*.wasm"
    expect(open_page(ready=False).get_by_text(DROPPED)).to_be_visible()
    assert [path.rpartition("/")[2] for path in host.requests if path.endswith(".zst")] == ["boot.zip.zst"]


def test_the_app_leaves_the_connection_to_the_packages(open_page, host, expect_error):
    expect_error("(?i)failed to (load|fetch)|network error|aborted|MessageEvent|pydantic.core", maybe=True)
    host.cut = "*/pydantic_core*"
    expect(open_page(ready=False).get_by_text(DROPPED)).to_be_visible()
    assert not [path for path in host.requests if path.endswith("/app.zip.zst")]


def test_progress_rises_through_the_download_and_the_stages(open_page):
    page = open_page(
        init_script="""
        window.shown = [];
        new MutationObserver((changes) => {
          for (const { target } of changes) if (target.matches("progress")) shown.push(target.position);
        }).observe(document, { subtree: true, attributeFilter: ["value"] });"""
    )
    shown = page.evaluate("shown")
    assert shown == sorted(shown)
    assert len({fraction for fraction in shown if 0 < fraction < 0.6}) > 1
    assert len({fraction for fraction in shown if 0.6 < fraction < 1}) > 1


def test_a_browser_without_webassembly_is_told_so(open_page):
    page = open_page(init_script="delete window.WebAssembly", ready=False)
    expect(page.get_by_text("This browser has no WebAssembly")).to_be_visible()


@pytest.mark.parametrize(
    ("mishap", "file"),
    [
        *(("cut", file) for file in ("*.wasm", "*/pydantic_core*", "*/py-editor*", "*/worker.py", "*/app.zip.zst")),
        *(("missing", file) for file in ("*/pydantic_core*", "*/py-editor*", "*/app.zip.zst", "*/boot.zip.zst")),
        ("cut", "*/libraries.zip.zst"),
    ],
)
def test_a_failed_download_is_named_and_trying_again_works(open_page, host, expect_error, mishap, file):
    expect_error("pydantic.core", maybe=True)  # Python may get as far as missing it before the page reloads
    expect_error("(?i)failed to (load|fetch)|network error|aborted|MessageEvent", maybe=True)
    if mishap == "missing":
        expect_error("404 for", maybe=True)
    setattr(host, mishap, file)
    page = open_page(ready=False)
    expect(page.get_by_text(DROPPED)).to_be_visible()

    setattr(host, mishap, "")
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_ready(page)

    expect(page.get_by_text(DROPPED)).to_be_hidden()


def test_a_start_that_stalls_gives_up(open_page):
    page = open_page(held=True)
    page.clock.install()
    page.reload()
    page.clock.run_for("01:01")
    expect(page.get_by_text("The app stopped loading")).to_be_visible()


def test_an_exception_while_python_starts_is_reported(open_page, host, tmp_path, expect_error):
    expect_error("ZeroDivisionError")
    host.sites["repo"] = build_with(tmp_path, "1 / 0")
    page = open_page(ready=False)
    expect(page.get_by_text("Python could not start")).to_be_visible()


def test_what_the_app_and_its_libraries_import_late_is_in_the_trimmed_library(open_page, host, tmp_path):
    # By name, which the build cannot see, so that this release has the same library as the real one.
    host.sites["repo"] = build_with(
        tmp_path,
        """
load = __import__("importlib").import_module
for path in load("zipfile").ZipFile("/app.zip").namelist():
    load(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
load("segno").make("勇者 Zoë").svg_inline()
for codec in ("utf-8-sig", "utf-16", "cp1252"):
    load("defusedxml.ElementTree").fromstring("<a>ë</a>".encode(codec).decode(codec))
load("pydantic").TypeAdapter(load("fractions").Fraction).validate_json('"1/3"')
load("datetime").datetime.strptime("2026", "%Y")
load("traceback").format_exception(ValueError())
print("all imported, with", load("pyscript").__file__.rpartition("/")[2])
""",
    )
    page = open_page()
    assert "all imported, with __init__.pyc" in [message.text for message in page.console_messages()]


def test_the_licences_of_what_is_shipped_are_on_the_site(site):
    text = (site / "licences.txt").read_text("utf-8-sig")
    titles = re.findall(r"^={78}\n(\S+).*\n={78}$", text, re.MULTILINE)
    wheels = {"pydantic", "pydantic_core", "micropip", "htpy", "markupsafe", "segno", "defusedxml"}
    assert wheels | {"Overexert", "Pyodide", "Python", "@pyscript/core", "idiomorph"} <= set(titles)
    assert "SIL OPEN FONT LICENSE" in text
    assert "Eric Wendelin" in text  # stackframe's, which Pyodide bundles without its notice
    for project in ("pyodide", "micropip"):  # the MPL asks that compiled code say where its source is
        assert f"source is at https://github.com/pyodide/{project}" in text
