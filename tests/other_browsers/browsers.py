"""Starts Firefox and WebKit, which needs a display."""

import os
import shutil

from selenium import webdriver


def installed(program):
    """Given no path, Selenium would download a driver."""
    path = shutil.which(program)
    assert path, f"{program} is not on the PATH"
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # so that it cannot call home
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    # With no graphics card, compositing doubles the time that a hole takes. Screenshots hang without it.
    environment = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", **os.environ}
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(service=service)
