"""A round in Firefox and in WebKit, and in a Chromium that lacks what iOS 15 lacks."""

import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.servers import thread_server

ROUND = "5S 9H 6D 9C 9S"
ALL_CARDS_SHOW = """[...document.querySelectorAll("img[data-card]")].every((card) => {
  const box = card.getBoundingClientRect();
  return card.naturalWidth > 0 && box.height > 35 && box.top >= 0 && box.bottom <= innerHeight;
})"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]}")


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    path = program("WebKitWebDriver")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(path, env=environment)
            with webdriver.WebKitGTK(service=service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.slow
@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_a_round(request, app, browser):
    def until(script):
        wait.until(lambda _: driver.execute_script(f"return Boolean({script})"))

    def press(selector):
        until(f'document.querySelector("{selector}") && !document.querySelector(".shield")')
        driver.find_element("css selector", selector).click()

    app.config["STACKED_CARDS"] = ROUND
    driver = request.getfixturevalue(browser)
    wait = WebDriverWait(driver, 30, 0.05, [StaleElementReferenceException])
    with thread_server(app) as address:
        driver.get(f"{address}/table")
        driver.execute_script("window.isSamePage = true")
        for selector in ("[data-chip='25']", "#bet button", "[value=hit]"):
            press(selector)
        until("document.querySelector(\"[data-card='9S']\")")
        press("[value=stand]")
        until("document.querySelector(\"#outcome[data-net='25.00']\") && window.isSamePage")
        until(ALL_CARDS_SHOW)


@pytest.mark.parametrize(("width", "height"), [(390, 664), (375, 553), (750, 340), (1024, 700)])
def test_a_round_without_what_ios_15_lacks(app, open_tab, width, height):
    def unknown_to_ios_15(route):
        sheet = route.fetch()
        lacking = r'cq[hw]|[dsl]vh|container|(?<=:)has|(?<=:)focus-visible|scripting|/ ""'
        route.fulfill(response=sheet, body=re.sub(lacking, "unknown", sheet.text()))

    app.config["STACKED_CARDS"] = ROUND
    tab = open_tab("/healthz", width, height)
    tab.route("**/*.css?*", unknown_to_ios_15)
    tab.add_init_script("""
        delete SubmitEvent.prototype.submitter; delete Array.prototype.at; delete Object.hasOwn;
        delete window.requestIdleCallback; delete window.structuredClone;
        delete AbortSignal.timeout;
        delete HTMLFormElement.prototype.requestSubmit; delete crypto.__proto__.randomUUID""")
    tab.goto("/table")
    tab.click("#bet button")
    tab.click("[value=hit]")
    expect(tab.locator(".hand img")).to_have_count(3)
    tab.wait_for_function(f"() => {ALL_CARDS_SHOW}")
    tab.click("[value=stand]")
    expect(tab.locator("#outcome")).to_have_attribute("data-net", "10.00")
