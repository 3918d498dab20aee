// Starts the game, and shows what it cannot show itself. The game calls `magpie`.

import { interrupt, mindFullScreen, mindPointer, mindSound, spareBrowserKeys } from "./devices.js";
import { Downloads, request } from "./downloads.js";
import { Files } from "./files.js";
import { openPlayground } from "./playground.js";

const NOTICE_MS = 12000;

const find = (selector) => document.querySelector(selector);
const [canvas, curtain, bar, notice] = ["canvas", "#curtain", "progress", "#notice"].map(find);
const wishes = new URLSearchParams(location.search);
const downloads = new Downloads(showDownloads);
let [hasStopped, complaint, complaintTimer] = [false, "", 0];

function showDownloads() {
  if (hasStopped) return;
  const { received, wanted, failures } = downloads;
  if (received < wanted) bar.value = received / wanted;
  else bar.removeAttribute("value");
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  find("#amount").textContent = received < wanted ? `${megabytes(received)} of ${megabytes(wanted)} MB` : "Getting ready…";
  const [failure] = failures;
  notice.textContent = failure ? `${failure[0]} could not be downloaded (${failure[1]}). Trying again…` : complaint;
  notice.hidden = !notice.textContent;
}

function complain(why) {
  clearTimeout(complaintTimer);
  complaint = why.replace(/dropped\/\d+\//g, "");
  if (why) complaintTimer = setTimeout(complain, NOTICE_MS, "");
  showDownloads();
}

function stop(why) {
  if (hasStopped) return;
  hasStopped = true;
  [curtain.hidden, bar.hidden, notice.hidden] = [false, true, true];
  find("#amount").textContent = "";
  find("#fault").textContent = why;
  document.exitPointerLock?.();
}

function connect(files) {
  let [orders, hasLink] = [[], false];
  globalThis.magpie = {
    files,
    sound: mindSound(),
    /** How play stood in the last frame, for a page's own scripts. */
    status: null,
    frames: 0,
    canvas: () => canvas,
    wantedLevel: () => wishes.get("level"),
    offerPlayground(isOffered) {
      const isOpen = isOffered && wishes.has("playground");
      if (isOpen) orders = openPlayground(canvas, files, complain);
      hasLink = isOffered && !isOpen;
      return isOpen;
    },
    nextOrder: () => JSON.stringify(orders.shift()),
    refuse: complain,
    report(text) {
      // The game was not yet listening when the canvas got the focus, and has to know that it has it.
      if (magpie.frames === 0) interrupt(canvas);
      const status = JSON.parse(text);
      Object.assign(magpie, { status, frames: magpie.frames + 1 });
      if (status.isAtTitle) files.claim();
      curtain.hidden = !status.isLoading && !hasStopped;
      curtain.classList.toggle("is-between-levels", status.level !== "");
      find("#to-playground").hidden = !hasLink || status.isPlaying;
    },
    stop(why) {
      console.error(why);
      stop(`The game has stopped. Load the page again to go on from the last save.\n\n${why}`);
    },
  };
}

async function start() {
  // The engine's own request for a context gets this one.
  if (!canvas.getContext("webgl2", { alpha: false, antialias: false, powerPreference: "high-performance" })) {
    return stop("This game needs WebGL 2, which this browser lacks or has switched off.");
  }
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    return stop("This browser is too old for this game.");
  }
  canvas.addEventListener("webglcontextlost", () => stop("The browser has reset its graphics. Load the page again."));
  // The engine cannot take up a canvas a second time.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  const list = async () => (await request("files.json", { cache: "no-cache" })).json();
  const site = await downloads.persist("files.json", list);
  const files = new Files(site.data, downloads, document.title);
  downloads.onMissing = async () => {
    const isOutdated = JSON.stringify(await list().catch(() => site)) !== JSON.stringify(site);
    if (isOutdated) stop("The game has been updated. Load the page again to go on from the last save.");
  };
  connect(files);
  mindPointer(canvas, find("#hint"));
  mindFullScreen(canvas);
  spareBrowserKeys();
  const [glue, program] = await Promise.all([downloads.get("The game's script", site.glue), downloads.get("The game", site.program)]);
  const game = await import(URL.createObjectURL(new Blob([glue], { type: "text/javascript" })));
  await game.default({ module_or_path: program });
}

start().catch((error) => {
  console.error(error);
  stop(`The game cannot start: ${error.message}`);
});
