"""Plays Magpie's site in headless Chromium, as a visitor would."""

import argparse
import json
import math
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import sync_playwright
from storage import SAVE, SETTINGS, no_storage, save_file, saves, scores
from visit import LARGE, ROOT, SMALL, Tab, expect, serving

MOST_BYTES_TO_TITLE = 15_000_000
LEVELS = sorted({file.stem for file in (ROOT / "data/levels").glob("*.rgs")} - {"world", "backdrop"})
FLAGS = ["--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"]
HIDE = """hidden => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}"""
# The page says this by itself, since any question from outside would count as a gesture.
UNTOUCHED = """{
    const timer = setInterval(() => {
        if (globalThis.magpie?.status?.isLoading !== false || magpie.frames < 10) return;
        clearInterval(timer);
        const hint = document.querySelector('#hint').hidden ? 'no' : 'a';
        console.log(`untouched: ${magpie.sound[0].state}, with ${hint} hint`);
    }, 3000);
}"""
PAD = """() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
    globalThis.pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [pad];
}"""


def story(tab: Tab) -> None:
    began = time.monotonic()
    tab.page.goto(tab.site.url)
    tab.page.wait_for_function("document.querySelector('progress').value > 0")
    tab.until("!status.isLoading")
    sent = tab.page.evaluate("performance.getEntriesByType('resource').reduce((all, it) => all + it.transferSize, 0)")
    expect(
        sent <= MOST_BYTES_TO_TITLE, f"the title shows after {sent / 1e6:.1f} MB and {time.monotonic() - began:.0f} s"
    )
    tab.frames(8)
    tab.picture("title")
    tab.page.set_viewport_size(SMALL)
    tab.until("document.querySelector('canvas').width === 640")
    tab.press("Enter")
    tab.until("status.level === 'courtyard' && !status.isLoading && magpie.sound[0].state === 'running'")
    tab.frames(8)
    tab.press("Space")
    tab.frames(12)

    start = tab.status["feet"]
    tab.hold("w", until=f"Math.hypot(status.feet[0] - {start[0]}, status.feet[2] - {start[2]}) > 1")
    tab.frames(12)
    tab.hold("Space", until=f"status.feet[1] > {tab.status['feet'][1] + 0.6}")
    fetched = [name for name in LEVELS if tab.site.has_sent(f"data/levels/{name}.rgs")]
    expect(len(fetched) <= 4, f"she runs and jumps, and the only levels that are fetched are {', '.join(fetched)}")
    tab.page.evaluate(HIDE, True)
    tab.until("!status.isPlaying && magpie.sound[0].state === 'suspended'")
    tab.page.evaluate(HIDE, False)
    tab.until("magpie.sound[0].state === 'running'")
    expect("[camera]" in tab.stored(SETTINGS), "a hidden tab pauses, and the settings are stored")

    # The way to the doorway takes jumps that a few frames a second do not allow, so the save is moved on to its gate.
    tab.leave()
    game = json.loads(tab.stored(SAVE))["game"]
    expect(game["ticks"] > 0 and "briefed" in game["progress"]["quests"], "the save has her time and her first quest")
    game["progress"]["checkpoints"].append("courtyard_keep_gate")
    tab.store(SAVE, save_file(game))
    tab.carry_on()
    # The passage turns twice, and its walls guide her.
    tab.hold("w", "a", until="status.feet[0] < -50")
    tab.hold("d", until="status.level === 'keep'")
    tab.frames(5)
    tab.picture("doorway")
    tab.carry_on()
    expect(tab.status["level"] == "keep", "she goes through the doorway, and continues there after a reload")


def devices(tab: Tab) -> None:
    tab.page.set_viewport_size(SMALL)
    tab.page.add_init_script(UNTOUCHED)
    with tab.page.expect_console_message(lambda said: said.text.startswith("untouched")) as untouched:
        tab.page.goto(tab.site.url + "?level=gym")
    expect(untouched.value.text == "untouched: suspended, with a hint", "before a click it is silent, and asks for one")
    tab.page.mouse.click(320, 300)
    tab.until("document.pointerLockElement && magpie.sound[0].state === 'running'")
    expect(tab.page.is_hidden("#hint"), "the click starts the sound")
    yaw = tab.status["yaw"]
    tab.page.mouse.move(420, 300, steps=5)
    tab.frames(4)
    expect(abs(tab.status["yaw"] - yaw) > 1, "a click locks the pointer, and the mouse turns the camera")
    tab.press("Escape")
    tab.until("!document.pointerLockElement && !status.isPlaying")
    tab.press("Enter")

    start = tab.status["feet"]
    tab.page.evaluate(PAD)
    tab.frames(3)
    tab.page.evaluate("pad.axes = [0, -1, 0, 0]")
    tab.frames(20)
    expect(math.dist(start, tab.status["feet"]) > 1, "a simulated gamepad moves her")
    tab.page.evaluate("pad.axes = [0, 0, 0, 0]")

    tab.press("Escape", "s", "s", "Enter", "s", "s", "s", "Enter", "Enter")
    tab.until("document.fullscreenElement")
    expect("full_screen = true" in tab.stored(SETTINGS), "the menu switches to full screen, and that is stored")


def playground(tab: Tab) -> None:
    tab.open("?playground")
    tab.free_pointer()
    tab.page.select_option("#rig", "shoulder")
    tab.until("status.rig === 'Shoulder'")
    for key in ["F2", "F3"]:
        tab.page.click(f"[data-key={key}]")
        tab.frames(6)
    tab.picture("playground")
    for key in ["F2", "F3"]:
        tab.page.click(f"[data-key={key}]")
    tab.page.select_option("#rig", "keep")

    tab.drop("My yard é.glb", (ROOT / "data/models/gardens_islet.glb").read_bytes(), "level")
    tab.until("status.level === 'My yard é' && !status.isLoading")
    tab.drop("knight.glb", (ROOT / "data/models/armour_stand.glb").read_bytes(), "character")
    tab.frames(15)
    tab.picture("dropped")
    expect(tab.page.is_hidden("#notice"), "a dropped model is the level, and another the character")
    tab.drop("<b>cut.glb", (ROOT / "data/models/barrel.glb").read_bytes()[:500], "level")
    tab.page.wait_for_selector("#notice")
    expect(tab.page.inner_text("#notice").startswith("<b>cut.glb: it is truncated"), "a damaged model is refused")
    tab.free_pointer()
    tab.page.click("[type=reset]")
    tab.until("status.level === 'gym' && !status.isLoading")
    expect(all(it.startswith("GET ") and "dropped" not in it for it in tab.site.requests), "nothing is uploaded")


def faults(tab: Tab) -> None:
    tab.site.refuse("data/levels/gym.rgs", 503)
    tab.page.goto(tab.site.url + "?level=gym")
    tab.page.wait_for_selector("#notice")
    expect(
        "gym.rgs could not be downloaded (the server answered 503)" in tab.page.inner_text("#notice"),
        "a failure is said",
    )
    tab.picture("failed_download")
    tab.site.broken.clear()
    tab.until("!status.isLoading")
    expect(tab.page.is_hidden("#notice"), "the download is tried again")

    tab.site.refuse("data/levels/courtyard.rgs", 503)
    tab.open("?level=lofts")
    tab.hold("a", until="status.feet[0] > 6")
    tab.hold("a", "s", until="status.isLoading")
    feet = tab.status["feet"]
    tab.press("Escape")
    expect(tab.status["feet"] == feet and tab.page.is_visible("progress"), "she waits at a doorway for its level")
    tab.site.broken.clear()
    tab.until("status.level === 'courtyard' && !status.isPlaying")
    tab.picture("paused")
    tab.excuse("503")

    tab.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    tab.page.goto(tab.site.url)
    expect("needs WebGL 2" in tab.page.inner_text("#fault"), "a browser without WebGL 2 is told so")


def updates(tab: Tab) -> None:
    tab.page.set_viewport_size(SMALL)
    # That keeps the level back until the site has changed.
    tab.site.refuse("data/levels/gym.rgs", 503)
    tab.page.goto(tab.site.url + "?level=gym")
    tab.page.wait_for_selector("#notice")
    tab.site.update("data/levels/gym.rgs", (ROOT / "data/levels/backdrop.rgs").read_bytes())
    tab.page.wait_for_selector("#fault:not(:empty)")
    expect("has been updated" in tab.page.inner_text("#fault"), "a tab that outlasts its edition says so")
    tab.excuse("503")
    tab.excuse("404")
    tab.open("?level=gym")
    expect(tab.site.has_sent("data/levels/gym.rgs"), "loading it again brings the new edition")


def levels(tab: Tab) -> None:
    for level in LEVELS:
        tab.open(f"?level={level}")
        tab.frames(12)
        tab.picture(level)
        expect(tab.status["level"] == level, f"{level} opens")


def presets(tab: Tab) -> None:
    for preset in ["medium", "high"]:
        tab.leave()
        text = f'format = 1\n[display]\ngraphics = "{preset}"\n'
        tab.store(SETTINGS, text)
        tab.open("?level=keep")
        tab.frames(4)
        tab.picture(preset)


PARTS: dict[str, Callable[[Tab], None]] = {
    it.__name__: it for it in (story, saves, no_storage, scores, devices, playground, faults, updates, levels, presets)
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/check-web", description=__doc__)
    parser.add_argument("site", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("pictures", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        for name in options.parts or PARTS:
            with serving(options.site) as site, browser.new_context(viewport=LARGE) as context:
                tab = Tab(context, site, options.pictures)
                try:
                    PARTS[name](tab)
                except BaseException:
                    tab.picture("failure")
                    raise
                expect(not tab.errors, f"{name}: no error in the console")


if __name__ == "__main__":
    main()
