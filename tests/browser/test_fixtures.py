"""Every browser test leans on these guards, so they have to be able to fire."""

import pytest
from axe_playwright_python.sync_playwright import Axe


def test_an_uncaught_error_is_a_fault(page, page_faults):
    with page.expect_event("pageerror"):
        page.set_content("<script>throw new Error('on purpose')</script>")
    assert "on purpose" in page_faults.pop()


def test_a_request_to_another_host_is_a_fault(page, page_faults):
    page.route("**/*", lambda route: route.fulfill(body=""))  # so nothing is really sent
    page.goto("http://127.0.0.1/")
    assert page_faults == []
    page.goto("http://elsewhere.invalid/")
    assert page_faults.pop() == "A request left loopback: http://elsewhere.invalid/"


def test_axe_finds_a_button_with_no_name(page):
    page.set_content("<button></button>")
    assert "button-name" in [violation["id"] for violation in Axe().run(page).response["violations"]]


@pytest.mark.parametrize("leaves", ["data", "a script", "a size", "nothing"])
def test_a_test_finds_nothing_that_another_left(lab, leaves, page_faults):
    lab.page.goto(f"{lab.url}/_stcore/health?{leaves}")
    found = "[localStorage.length, sessionStorage.length, history.length, window.left, innerWidth]"
    assert lab.page.evaluate(found) == [0, 0, 2, None, 1366]
    with lab.page.expect_event("pageerror"):
        lab.page.evaluate("setTimeout(() => { throw new Error('on purpose'); })")
    assert "on purpose" in page_faults.pop()
    lab.page.evaluate("localStorage.left = sessionStorage.left = 'behind'")
    if leaves == "a script":
        lab.page.add_init_script("window.left = true")
    elif leaves == "a size":
        lab.page.set_viewport_size({"width": 400, "height": 400})
