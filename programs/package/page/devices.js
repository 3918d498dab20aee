// A browser gives the pointer and sound only after a click or a key, and takes the pointer back without a word.

/** Makes the game's requests for the pointer stand until they can be met, and shows the hint meanwhile. */
export function mindPointer(canvas, hint) {
  const lock = canvas.requestPointerLock.bind(canvas);
  const unlock = document.exitPointerLock.bind(document);
  let isWanted = false;
  // The game has let go, and may want it again before the browser has heard.
  let isLettingGo = false;
  const tryLock = () => {
    if (isWanted && !document.pointerLockElement) lock()?.catch(() => {});
  };
  canvas.requestPointerLock = () => {
    isWanted = true;
    tryLock();
  };
  document.exitPointerLock = () => {
    isWanted = false;
    hint.hidden = true;
    isLettingGo ||= document.pointerLockElement !== null;
    unlock();
  };
  canvas.addEventListener("pointerdown", tryLock);
  canvas.addEventListener("keydown", (event) => event.code !== "Escape" && tryLock());
  document.addEventListener("pointerlockerror", () => {
    hint.hidden = !isWanted || document.pointerLockElement !== null;
  });
  document.addEventListener("pointerlockchange", () => {
    if (document.pointerLockElement) {
      hint.hidden = true;
      if (!isWanted) document.exitPointerLock();
    } else if (isLettingGo) {
      isLettingGo = false;
      tryLock();
    } else if (isWanted) {
      interrupt(canvas);
    }
  });
  document.addEventListener("visibilitychange", () => document.hidden && interrupt(canvas));
  // Until then the pointer is the visitor's, and turns no camera.
  const keepBack = (event) => isWanted && !document.pointerLockElement && event.stopImmediatePropagation();
  addEventListener("pointermove", keepBack, true);
}

/** The whole page fills the screen in the canvas's name, or none of its messages would show there. */
export function mindFullScreen(canvas) {
  const filling = Object.getOwnPropertyDescriptor(Document.prototype, "fullscreenElement")?.get;
  if (!filling) return;
  canvas.requestFullscreen = () => document.documentElement.requestFullscreen();
  Object.defineProperty(document, "fullscreenElement", { get: () => filling.call(document) && canvas });
}

/** The game pauses when it loses focus. */
export function interrupt(canvas) {
  canvas.blur();
  canvas.focus();
}

/** The engine makes its audio context at the start, and never wakes it. */
export function mindSound() {
  const contexts = [];
  globalThis.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      contexts.push(this);
    }
  };
  const update = () => {
    for (const context of contexts) {
      if (document.hidden) context.suspend();
      else if (context.state === "suspended") context.resume();
    }
  };
  for (const kind of ["pointerdown", "keydown", "visibilitychange"]) addEventListener(kind, update, true);
  return contexts;
}

/** The game would swallow them. */
export function spareBrowserKeys() {
  const spare = (event) => {
    const isChord = (event.ctrlKey || event.metaKey) && ["KeyR", "KeyL", "Equal", "Minus", "Digit0"].includes(event.code);
    if (isChord || ["F5", "F11", "F12"].includes(event.code)) event.stopImmediatePropagation();
  };
  addEventListener("keydown", spare, true);
}
