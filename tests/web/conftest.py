"""Chromium, with Pyodide served on loopback in place of its CDN, and nothing else in reach."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from studio.core.publishing import runtime

BUILD = Path(__file__).resolve().parents[2] / "build"
DESKTOP = {"viewport": {"width": 1366, "height": 700}}
PHONE = {
    "viewport": {"width": 375, "height": 667},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2,
}

expect.set_options(timeout=60_000)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        """A test's output has no use for each request."""


@pytest.fixture(scope="session")
def pyodide():
    assert (BUILD / "pyodide").is_dir(), "`make test-web` fetches Pyodide"
    return BUILD / "pyodide"


@pytest.fixture(scope="session")
def mirror(pyodide):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=pyodide)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        no_names = "--host-resolver-rules=MAP * ~NOTFOUND"
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[no_names]
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, mirror):
    """`visit(path)` opens a file as a double click does. With `online`, the CDN answers."""
    contexts, faults = [], []

    def open_page(path, *, locale="en-GB", phone=False, online=True, **options):
        def answer(route):
            url = route.request.url
            if url.startswith("file:"):
                route.continue_()
            elif url.startswith(runtime.URL) and online:
                response = route.fetch(url=mirror + url.removeprefix(runtime.URL))
                route.fulfill(response=response, headers={"Access-Control-Allow-Origin": "*"})
            else:
                faults.extend([] if url.startswith(runtime.URL) else [url])
                route.abort()

        context = browser.new_context(locale=locale, **(PHONE if phone else DESKTOP), **options)
        contexts.append(context)
        context.route("**/*", answer)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.goto(path.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def download(tmp_path):
    def press(page):
        with page.expect_download() as started:
            page.click("#download")
        started.value.save_as(path := tmp_path / started.value.suggested_filename)
        return path

    return press


@pytest.fixture
def look():
    """Check that nothing overflows, and leave a picture in `build/web` to look at."""

    def take(page, name):
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        page.screenshot(path=BUILD / "web" / f"{name}.png")

    return take
