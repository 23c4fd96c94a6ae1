"""Installed anywhere, from a wheel or from git, the package builds and serves the working site."""

import re
import subprocess
import sys
import urllib.request
import venv

import pytest
from playwright.sync_api import expect

from overexert.site.sources import own_sources

pytestmark = pytest.mark.installation

CHECKOUT = own_sources().project


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module", params=["wheel", "git"])
def programs(request, tmp_path_factory):
    """The bin folder of a new environment that has the package and nothing of the checkout."""
    home = tmp_path_factory.mktemp(request.param)
    source = f"git+{CHECKOUT.as_uri()}"
    if request.param == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", CHECKOUT, cwd=home)
        [source] = home.glob("*.whl")
    venv.create(home / "env", with_pip=True)
    run(home / "env/bin/pip", "install", "--quiet", source, cwd=home)
    return home / "env/bin"


def test_build_gives_the_working_site(programs, tmp_path, host, open_page):
    run(programs / "overexert", "build", "out", cwd=tmp_path)
    host.sites["installed"] = tmp_path / "out"

    page = open_page(host.url("installed"))
    page.get_by_role("button", name="Try a sample party").click()

    expect(page.get_by_role("button", name="Spend 1 FP").first).to_be_visible()


def test_serve_prints_an_address_that_has_the_site(programs, tmp_path):
    command = [programs / "overexert", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
            with urllib.request.urlopen(address) as response:
                runtime = re.search(r"runtime-\w+", response.read().decode())[0]
            with urllib.request.urlopen(f"{address}{runtime}/pyodide.asm.wasm") as response:
                assert response.headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()


def test_the_public_names_import_with_their_types(programs, tmp_path):
    (tmp_path / "user.py").write_text(
        "from fractions import Fraction\n"
        "from typing import assert_type\n"
        "from overexert import *\n"
        "print(assert_type(success_odds(12), Fraction))\n"
    )
    assert run(programs / "python", "user.py", cwd=tmp_path) == "20/27\n"
    checked = run(sys.executable, "-m", "mypy", "--python-executable", programs / "python", "user.py", cwd=tmp_path)
    assert checked.startswith("Success")
