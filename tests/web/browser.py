"""Drives one headless Chromium through its debugging pipe. Keys, clicks and touches are real, trusted events."""

import base64
import io
import json
import os
import select
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image

PATIENCE = 60
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-extensions", "--disable-dev-shm-usage",
         "--mute-audio", "--autoplay-policy=document-user-activation-required", "--remote-debugging-pipe"]


class Browser:
    def __init__(self):
        program = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = [*FLAGS, f"--user-data-dir={self.profile.name}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        # The pipe is descriptors 3 and 4.
        self.process = subprocess.Popen(["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null', "sh", program, *flags],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.unread, self.count, self.events = b"", 0, []

    def close(self):
        self.process.stdin.close()
        self.process.wait(PATIENCE)
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0], "Chromium does not answer"
            more = os.read(self.process.stdout.fileno(), 1 << 20)
            assert more, "Chromium has ended"
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, session=None, **parameters):
        self.count += 1
        request = {"id": self.count, "method": method, "params": parameters}
        self.process.stdin.write(json.dumps({**request, "sessionId": session} if session else request).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.count:
            self.events.append(message)
        assert "error" not in message, (method, message["error"])
        return message["result"]


class Tab:
    """`script` runs in each page before the page's own. A tab fails on closing if its page threw an exception."""

    def __init__(self, browser, size=(960, 540), phone=False, density=1, script=""):
        self.browser = browser
        self.target = browser.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = browser.call("Target.attachToTarget", targetId=self.target, flatten=True)["sessionId"]
        self.call("Page.enable")
        self.call("Runtime.enable")
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=density,
                  mobile=phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=phone, maxTouchPoints=5)
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        thrown = self.told("Runtime.exceptionThrown")
        self.browser.call("Target.closeTarget", targetId=self.target)
        assert not thrown, thrown

    def call(self, method, **parameters):
        return self.browser.call(method, self.session, **parameters)

    def told(self, method):
        return [event["params"] for event in self.browser.events
                if event.get("sessionId") == self.session and event.get("method") == method]

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def log(self):
        self.evaluate("0")
        return [" ".join(str(word.get("value", word.get("description"))) for word in call["args"])
                for call in self.told("Runtime.consoleAPICalled")]

    def wait_for(self, condition, what=None):
        """`condition` is a function or JavaScript. Gives its value."""
        deadline = time.monotonic() + PATIENCE
        while not (value := condition() if callable(condition) else self.evaluate(condition)):
            assert time.monotonic() < deadline, f"Gave up waiting for {what or condition}. The log: {self.log()}"
            time.sleep(0.02)
        return value

    def visit(self, address):
        for stop in ("about:blank", address.absolute().as_uri() if isinstance(address, Path) else address):
            loads = len(self.told("Page.loadEventFired"))
            self.call("Page.navigate", url=stop)
            self.wait_for(lambda: self.call("Browser.getVersion") and len(self.told("Page.loadEventFired")) > loads)

    def play(self, address):
        self.visit(address)
        self.wait_for("document.getElementById('loading').hidden")

    def text(self, element):
        return self.evaluate(f"document.getElementById('{element}').textContent")

    def key(self, event, code, sign=None, **more):
        """`code` is a place on the keyboard, and `sign` what the layout has there."""
        sign = sign or (code[3].lower() if code.startswith("Key") else " " if code == "Space" else code)
        typed = {"text": sign} if len(sign) == 1 and event == "keyDown" else {}
        self.call("Input.dispatchKeyEvent", type=event, code=code, key=sign, **typed, **more)

    def press(self, *codes, sign=None):
        for code in codes:
            self.key("keyDown", code, sign)
            self.key("keyUp", code, sign)

    def click(self, x, y):
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        self.call("Input.dispatchMouseEvent", type="mousePressed", x=x, y=y, button="left", buttons=1, clickCount=1)
        self.call("Input.dispatchMouseEvent", type="mouseReleased", x=x, y=y, button="left", clickCount=1)

    def touch(self, event, *points):
        self.call("Input.dispatchTouchEvent", type=event,
                  touchPoints=[{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)])

    def tap(self, point):
        self.touch("touchStart", point)
        self.touch("touchEnd")

    def centre(self, selector):
        return self.evaluate(f"{{const box = document.querySelector({json.dumps(selector)}).getBoundingClientRect();"
                             "[box.x + box.width / 2, box.y + box.height / 2]}")

    def picture(self):
        file = self.call("Page.captureScreenshot", optimizeForSpeed=True)["data"]
        return Image.open(io.BytesIO(base64.b64decode(file))).convert("RGB")
