"""The tabs of one profile. A tab that has shown the app opens it again for half the work of a new one."""

import re
from functools import partial
from urllib.parse import urlsplit

# What these methods of a page set up would outlast the test.
_LASTING = re.compile(r"on$|once$|route|add_|expose_|emulate_|set_viewport|set_extra")


class Tabs:
    """`clear` ends a test. It keeps one tab of the app at `home` for the next, with no history or storage."""

    def __init__(self, profile, home):
        self._profile, self._home = profile, home
        self._first = profile.pages[0]  # it stays, since closing the last tab would end the browser
        self._spare, self._reusable, self._origins = None, [], set()
        self._tools = profile.new_cdp_session
        profile.new_cdp_session = lambda page: self._alter(page, self._tools, page)

    def open(self, url):
        self._origins.add("{0.scheme}://{0.netloc}".format(urlsplit(url)))
        if url != self._home:
            return self._profile.new_page()
        page, self._spare = self._spare or self._new(), None
        self._reusable.append(page)
        return page

    def _new(self):
        page = self._profile.new_page()
        for name in filter(_LASTING.match, dir(page)):
            setattr(page, name, partial(self._alter, page, getattr(page, name)))
        return page

    def _alter(self, page, method, /, *arguments, **options):
        self._reusable = [other for other in self._reusable if other is not page]
        return method(*arguments, **options)

    def clear(self, passed):
        """The tab of a test that failed may be in any state."""
        used = next((page for page in self._reusable if passed and not page.is_closed()), None)
        origins, self._origins, self._reusable = self._origins, set(), []
        for page in self._profile.pages:
            if page not in (used, self._spare, self._first):
                page.close()
        if used:
            used.goto(f"{self._home}/_stcore/health")
            used.evaluate("sessionStorage.clear(), localStorage.clear()")
            used.mouse.move(0, 0)
            self._send(used, "Page.resetNavigationHistory")
            self._spare = used
        for origin in origins:
            self._send(self._first, "Storage.clearDataForOrigin", origin=origin, storageTypes="local_storage")

    def _send(self, page, command, **parameters):
        tools = self._tools(page)
        tools.send(command, parameters)
        tools.detach()
