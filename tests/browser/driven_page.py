"""As much of Playwright's page as `Lab` needs to open, read, press keys and draw, over WebDriver."""

import time

from tests.browser.lab import PATIENCE
from tests.browser.server import eventually

_KEYS = {
    **{"ArrowLeft": "\ue012", "ArrowRight": "\ue014", "Home": "\ue011", "End": "\ue010"},
    **{"PageDown": "\ue00f", "Control": "\ue009", "Space": " "},
}
# A ResizeObserver's notice that it put work off to the next frame comes as an error too.
_LISTEN = """() => {
  window.faults = [];
  addEventListener("error", ({ message }) => message.startsWith("ResizeObserver") || faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
}"""
# The middle of the first such element that a click would reach.
_MIDDLE = """(nodes) => nodes.flatMap((node) => {
  node.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = node.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return !node.disabled && node.contains(document.elementFromPoint(...middle)) ? [middle] : [];
})[0] ?? null"""


class DrivenPage:
    def __init__(self, send, faults):
        self._send, self._faults = send, faults
        self.keyboard = self.mouse = self
        send("SetWindowRect", width=1366, height=850)

    def set_default_timeout(self, _):
        """Every wait here takes its own."""

    def goto(self, url):
        self._load("Navigate", url=url)

    def reload(self):
        self._load("Refresh")

    def _load(self, command, **parameters):
        self.collect_faults()
        self._send(command, **parameters)
        self.evaluate(_LISTEN)

    def change_to_a_new_tab(self):
        self.collect_faults()
        self._send("SwitchToWindow", handle=self._send("NewWindow", type="tab")["handle"])

    def collect_faults(self):
        self._faults += self.evaluate("window.faults?.splice(0) ?? []")

    def evaluate(self, code, *arguments):
        script = f"const value = ({code}); return typeof value === 'function' ? value(...arguments) : value"
        return self._send("ExecuteScript", script=script, args=arguments)

    def eval_on_selector_all(self, selector, code):
        return self.evaluate(f"(selector) => ({code})([...document.querySelectorAll(selector)])", selector)

    def wait_for_function(self, code):
        assert eventually(lambda: self.evaluate(f"Boolean(({code})())"), PATIENCE), code

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def get_by_test_id(self, hook):
        return _Parts(self, f"[data-testid={hook}]")

    def get_by_role(self, role):
        return _Parts(self, f"[role={role}]")

    def middle(self, selector):
        """Once the element is there and holds still."""
        places = [None]

        def is_still():
            places.append(self.eval_on_selector_all(selector, _MIDDLE))
            return places[-1] and places[-1] == places[-2]

        assert eventually(is_still, PATIENCE), f"{selector} is out of reach"
        return places[-1]

    def click(self, selector):
        self.move(*self.middle(selector))
        self.down()
        self.up()

    def press(self, combination):
        keys = [_KEYS.get(key, key) for key in combination.split("+")]
        downs = [{"type": "keyDown", "value": key} for key in keys]
        self._act("key", *downs, *({"type": "keyUp", "value": key} for key in reversed(keys)))

    def type(self, text):
        self._act("key", *({"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")))

    def move(self, x, y):
        self._act("pointer", {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0})

    def down(self):
        self._act("pointer", {"type": "pointerDown", "button": 0})

    def up(self):
        self._act("pointer", {"type": "pointerUp", "button": 0})

    def _act(self, device, *actions):
        source = {"parameters": {"pointerType": "mouse"}} if device == "pointer" else {}
        self._send("PerformActions", actions=[{"type": device, "id": device, "actions": actions, **source}])


class _Parts:
    def __init__(self, page, selector, index=0):
        self._page, self._selector, self._index = page, selector, index

    def nth(self, index):
        return _Parts(self._page, self._selector, index)

    def evaluate(self, code, argument):
        call = (
            f"(selector, index, argument) => ({code})(document.querySelectorAll(selector)[index], argument)"
        )
        return self._page.evaluate(call, self._selector, self._index, argument)
