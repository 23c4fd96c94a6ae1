"""Starts Firefox and WebKit, each with an empty profile."""

import shutil
import sys

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver


def program(name: str, source: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on PATH. It comes with {source}.")


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox", "Debian's firefox-esr")
    service = webdriver.FirefoxService(program("geckodriver", "conda-forge's geckodriver"))
    return webdriver.Firefox(options, service)


def webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(program("WebKitWebDriver", "Debian's webkit2gtk-driver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


BROWSERS = {"Firefox": firefox, "WebKit": webkit}
