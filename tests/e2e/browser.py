"""Drives headless Chromium, for the tests of the HTML page."""
import json
import os
import shutil
from importlib.util import find_spec

from support import require


def start_chromium():
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    require(chromium and driver and find_spec("selenium"), "chromium, chromedriver or selenium")
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service

    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "disable-dev-shm-usage",
                 "window-size=1360,1200"):
        options.add_argument(f"--{flag}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium's sandbox refuses to run as root
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    return webdriver.Chrome(service=Service(driver), options=options)


class Page:
    """A file that is open in the browser."""

    def __init__(self, driver, path):
        self.driver = driver
        self.address = path.as_uri()
        driver.get("about:blank")
        self.complaints()
        driver.get(self.address)

    def complaints(self):
        """Console messages, and requests for anything but the file itself, since the last call."""
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        requests = [event["params"]["request"]["url"] for event in events
                    if event["method"] == "Network.requestWillBeSent"]
        return ([entry["message"] for entry in self.driver.get_log("browser")]
                + [url for url in requests if url not in (self.address, "data:,")])

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def texts(self, selector):
        return self.driver.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector)

    def values(self):
        """The table of the first open player: each row's name, and its text for each run."""
        rows = self.driver.execute_script(
            "return [...document.querySelector('.values tbody').rows]"
            ".map(row => [...row.cells].map(cell => cell.textContent))")
        return {name: cells for name, *cells in rows}

    def frame(self):
        return int(self.values()["frame"][-1])

    def pixels(self, selector, colour):
        """How many pixels of a canvas have about this colour, and the mean of their x and of their y."""
        return self.driver.execute_script("""
            const [canvas, colour] = arguments;
            const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
            copy.drawImage(canvas, 0, 0);
            const {data} = copy.getImageData(0, 0, canvas.width, canvas.height);
            let count = 0, x = 0, y = 0;
            for (let i = 0; i < data.length / 4; i++) {
              if (data[4 * i + 3] < 200) continue;
              if (colour.some((part, k) => Math.abs(data[4 * i + k] - part) > 20)) continue;
              count++, x += i % canvas.width, y += Math.floor(i / canvas.width);
            }
            return [count, x / count, y / count];""", self.find(selector), list(bytes.fromhex(colour)))

    def actions(self):
        from selenium.webdriver import ActionChains
        return ActionChains(self.driver, duration=0)

    def press(self, *names, shift=False):
        """Presses keys: characters, or names such as LEFT."""
        from selenium.webdriver import Keys
        actions = self.actions()
        if shift:
            actions.key_down(Keys.SHIFT)
        actions.send_keys(*(getattr(Keys, name, name) for name in names))
        if shift:
            actions.key_up(Keys.SHIFT)
        actions.perform()

    def wait_until(self, condition):
        from selenium.webdriver.support.wait import WebDriverWait
        WebDriverWait(self.driver, timeout=30, poll_frequency=0.05).until(lambda _: condition())
