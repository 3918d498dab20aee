"""A site on loopback, and a tab that plays it."""

import functools
import gzip
import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, ViewportSize

ROOT = Path(__file__).resolve().parents[2]
PATIENCE_MS = 180_000
SMALL: ViewportSize = {"width": 640, "height": 360}
LARGE: ViewportSize = {"width": 1280, "height": 720}


@dataclass
class Site:
    folder: Path
    url: str = ""
    requests: list[str] = field(default_factory=list)
    """Each as its method and its path."""
    broken: dict[str, int] = field(default_factory=dict)
    """Paths that get an error, each with its code."""
    newer: dict[str, bytes] = field(default_factory=dict)
    """By their paths, what is served in place of the folder's files."""

    def listing(self) -> Any:
        return json.loads(self.newer.get("files.json") or (self.folder / "files.json").read_bytes())

    def entry(self, name: str) -> dict[str, Any]:
        found: dict[str, Any] = self.listing()["data"][name]
        return found

    def refuse(self, name: str, code: int) -> None:
        self.broken[self.entry(name)["url"]] = code

    def update(self, name: str, data: bytes) -> None:
        """As a new edition would, in which one of the game's files is changed."""
        listing, url, packed = self.listing(), f"files/newer-{len(self.newer)}.bin", gzip.compress(data)
        self.refuse(name, 404)
        listing["data"][name] = {"url": url, "size": len(data), "sent": len(packed)}
        self.newer |= {url: packed, "files.json": json.dumps(listing).encode()}

    def has_sent(self, name: str) -> bool:
        return f"GET /{self.entry(name)['url']}" in self.requests


@contextmanager
def serving(folder: Path) -> Iterator[Site]:
    """As the plainest host would: it compresses nothing, and sets no header."""
    site = Site(folder)

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self) -> None:
            if code := site.broken.get(self.path.lstrip("/")):
                self.send_error(code)
            elif data := site.newer.get(self.path.lstrip("/")):
                self.send_response(200)
                self.end_headers()
                self.wfile.write(data)
            elif self.path == "/favicon.ico":
                self.send_response(204)
                self.end_headers()
            else:
                super().do_GET()

        def log_request(self, code: int | str = "", size: int | str = "") -> None:
            site.requests.append(f"{self.command} {self.path}")

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder)) as server:
        site.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield site
        server.shutdown()


def expect(is_so: object, what: str) -> None:
    if not is_so:
        raise SystemExit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


class Tab:
    def __init__(self, context: BrowserContext, site: Site, pictures: Path) -> None:
        self.page, self.site, self.pictures = context.new_page(), site, pictures
        self.errors: list[str] = []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("console", lambda said: self.hear(said.type, said.text))
        self.page.on("pageerror", lambda error: self.hear("error", str(error)))

    def hear(self, kind: str, text: str) -> None:
        # The engine logs its errors as plain lines, and the browser those of WebGL as warnings.
        if kind == "error" or "[ERROR]" in text or "INVALID_" in text:
            self.errors.append(text)
            print(f"console: {text}", flush=True)

    def open(self, query: str = "") -> None:
        self.page.goto(self.site.url + query)
        self.until("!status.isLoading")
        self.frames(3)

    def carry_on(self) -> None:
        """From a fresh page, the title's first row."""
        self.open()
        self.press("Enter")
        self.until("status.isPlaying && !status.isLoading")
        self.frames(5)

    def leave(self) -> None:
        """For a page of the same site, which has its storage."""
        self.page.goto(self.site.url + "style.css")

    def stored(self, key: str) -> str:
        """Empty if there is nothing."""
        return str(self.page.evaluate("key => localStorage.getItem(key) ?? ''", key))

    def store(self, key: str, text: str) -> None:
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])

    def excuse(self, words: str) -> None:
        """For errors that have been caused on purpose."""
        self.errors[:] = [error for error in self.errors if words not in error]

    def until(self, condition: str) -> None:
        """It is JavaScript, in which `status` is the game's."""
        fault = "document.querySelector('#fault').textContent"
        self.page.wait_for_function(f"{fault} || (status => status && ({condition}))(globalThis.magpie?.status)")
        if why := self.page.evaluate(fault):
            raise SystemExit(f"FAILED: {why}")

    @property
    def status(self) -> dict[str, Any]:
        status: dict[str, Any] = self.page.evaluate("magpie.status")
        return status

    def frames(self, count: int) -> None:
        self.until(f"magpie.frames >= {self.page.evaluate('magpie.frames') + count}")

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.down(key)
            self.frames(2)
            self.page.keyboard.up(key)
            self.frames(2)

    def free_pointer(self) -> None:
        """As a browser does for Esc, of which the page hears nothing."""
        self.page.evaluate("Document.prototype.exitPointerLock.call(document)")
        self.frames(3)

    def hold(self, *keys: str, until: str) -> None:
        for key in keys:
            self.page.keyboard.down(key)
        self.until(until)
        for key in keys:
            self.page.keyboard.up(key)

    def drop(self, name: str, data: bytes, role: str) -> None:
        script = """([name, bytes]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], name));
            return transfer;
        }"""
        event = {"dataTransfer": self.page.evaluate_handle(script, [name, list(data)])}
        self.page.dispatch_event("canvas", "dragover", event)
        self.page.dispatch_event("canvas", "drop", {**event, "clientX": 300 if role == "level" else 900})

    def picture(self, name: str) -> None:
        self.page.screenshot(path=self.pictures / f"{name}.png")
