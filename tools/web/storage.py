"""The parts of the check that are about the player's own files."""

import functools
import json
from typing import Any

from visit import ROOT, SMALL, Tab, expect

SAVE, SETTINGS, SCORES = (f"Magpie/user/{name}" for name in ("save.json", "settings.toml", "scores.json"))
KEEP_FOR_BACK = "dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))"
FORBID = """Object.defineProperty(globalThis, 'localStorage', {
    get() { throw new DOMException('Access is denied for this document.', 'SecurityError'); },
})"""


def save_file(game: dict[str, Any]) -> str:
    text = json.dumps(game, separators=(",", ":"), sort_keys=True, ensure_ascii=False).encode()
    fnv = functools.reduce(lambda it, byte: (it ^ byte) * 0x100000001B3 % 2**64, text, 0xCBF29CE484222325)
    return json.dumps({"format": 1, "checksum": f"{fnv:016x}", "game": game})


def saved_ticks(tab: Tab) -> int:
    text = tab.stored(SAVE)
    return int(json.loads(text)["game"]["ticks"]) if text else 0


def saves(tab: Tab) -> None:
    tab.page.set_viewport_size(SMALL)
    tab.carry_on()
    tab.press("Escape")
    paused_at = saved_ticks(tab)
    tab.leave()
    expect(saved_ticks(tab) > paused_at, "leaving the page saves the game")

    tab.carry_on()
    tab.press("Escape")
    second = Tab(tab.page.context, tab.site, tab.pictures)
    second.page.set_viewport_size(SMALL)
    second.open()
    second.press("Enter")
    second.picture("second_tab")
    expect(second.status["isAtTitle"] and second.errors, "a second tab cannot take the saved game, and says so")
    second.excuse("Another tab has the saved game")
    tab.leave()
    second.page.wait_for_function("magpie.files.areOurs()")
    second.press("Enter")
    second.until("status.isPlaying && !status.isLoading")
    second.frames(5)
    second.press("Escape")
    paused_at = saved_ticks(second)
    second.page.evaluate(KEEP_FOR_BACK)
    expect(saved_ticks(second) > paused_at, "it can once the first has gone, and saves when it is kept for Back")
    tab.errors += second.errors


def no_storage(tab: Tab) -> None:
    tab.page.set_viewport_size(SMALL)
    tab.page.add_init_script(FORBID)
    tab.carry_on()
    tab.press("Space")
    with tab.page.expect_console_message(lambda said: "could not be saved" in said.text):
        tab.press("Escape", "w", "Enter")
    tab.until("status.isAtTitle && !status.isLoading")
    tab.frames(3)
    tab.picture("no_storage")
    expect(any("Access is denied" in it for it in tab.errors), "with storage forbidden it plays, and says what is lost")
    tab.excuse("Access is denied")


def scores(tab: Tab) -> None:
    tab.page.set_viewport_size(SMALL)
    # A run in it is over at once, with a score.
    tab.site.update("data/levels/skyway.rgs", (ROOT / "playtests/flight/short_run.rgs").read_bytes())
    tab.open()
    tab.press("s", "Enter", "Enter")
    tab.until(f"localStorage.getItem('{SCORES}')")
    # The page takes no keys at first.
    tab.frames(20)
    tab.press(*["Backspace"] * 6, "w", "a", "x", "Backspace", "-")
    tab.picture("signing")
    tab.press("Enter")
    expect('"wa-"' in tab.stored(SCORES), "a name is rubbed out, typed and stored with its score")
