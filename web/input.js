// What gl.js leaves out of the player's input: gamepads, dropped files, and sharing keys with the browser.
"use strict";

/** The files that the game has yet to collect, each with a `name` and `contents`. */
const droppedFiles = [];

/** Every pad as one: a bit for each button that is down, or -1 with no pad, and the left stick. */
function readPads() {
  let pads = [];
  try {
    pads = navigator.getGamepads().filter((pad) => pad?.mapping === "standard");
  } catch {
    // The page is embedded without leave to use gamepads.
  }
  let [buttons, stick] = [pads.length ? 0 : -1, [0, 0]];
  for (const pad of pads) {
    pad.buttons.slice(0, 16).forEach((button, index) => (buttons |= button.pressed << index));
    if (Math.hypot(pad.axes[0], pad.axes[1]) > Math.hypot(...stick)) stick = pad.axes.slice(0, 2);
  }
  if (buttons > 0) speakers.wake();
  return { buttons, stick };
}

/** Whether the game's settings ask for the whole screen. */
let wantsFullscreen = false;

function setFullscreen(wanted) {
  wantsFullscreen = Boolean(wanted);
  if (wantsFullscreen === Boolean(document.fullscreenElement)) return;
  if (!wantsFullscreen) document.exitFullscreen();
  // A browser grants it only just after a key or a click, so `listen` asks again at each.
  else if (document.fullscreenEnabled && navigator.userActivation?.isActive) {
    document.documentElement.requestFullscreen().catch(console.info);
  }
}

/** The pixels that a trackpad has scrolled since the last notch. */
let scrolled = 0;

/** Takes the place of gl.js's handler, to which each of a trackpad's many small events is a notch. */
function turnWheel(event) {
  const NOTCH = 40;
  if (event.target !== canvas) return;
  event.stopPropagation();
  event.preventDefault();
  scrolled += event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : NOTCH);
  if (Math.abs(scrolled) < NOTCH) return;
  wasm_exports.mouse_wheel(0, -Math.sign(scrolled));
  scrolled = 0;
}

/** Adds to the listeners that gl.js has set. */
function listen() {
  // gl.js numbers these two keys otherwise than miniquad does.
  const numberOf = into_sapp_keycode;
  into_sapp_keycode = (code) => ({ Quote: 39, Slash: 47 })[code] ?? numberOf(code);

  const share = (event) => {
    // The browser keeps its shortcuts. F11 is the game's, or both would act on it.
    if (event.ctrlKey || event.metaKey || ["F5", "F12"].includes(event.code)) event.stopPropagation();
    else if (event.code === "F11") event.preventDefault();
    else if (event.code !== "Escape") setFullscreen(wantsFullscreen);
  };
  addEventListener("keydown", share, { capture: true });
  // Safari lets sound start only within the handler of the event itself.
  for (const type of ["keydown", "click"]) addEventListener(type, speakers.wake, { capture: true });
  addEventListener("wheel", turnWheel, { capture: true, passive: false });
  canvas.addEventListener("click", () => setFullscreen(wantsFullscreen));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // So that a button released outside the page is heard.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));

  // The browser leaves fullscreen on Escape, and keeps that key. Pause, and turn the setting off.
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement || !wantsFullscreen) return;
    wantsFullscreen = false;
    wasm_exports.key_down(numberOf("F11"), 0, false);
    wasm_exports.key_up(numberOf("F11"), 0);
    wasm_exports.focus(false);
    requestAnimationFrame(() => wasm_exports.focus(document.hasFocus()));
  });

  // gl.js's own handler would copy a file of any size into the game, and cut a name that is not ASCII.
  ondrop = async (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (!file) return;
    element("refusal").close();
    canvas.focus();
    try {
      // Enough for the game to see that a file is over its limit, `SourceFile::MAX_BYTES`.
      const contents = new Uint8Array(await file.slice(0, 2 ** 24 + 1).arrayBuffer());
      droppedFiles.push({ name: file.name, contents });
    } catch {
      bulletins.Faults(`${file.name}: this cannot be read. Drop one level’s file, not a folder.`);
    }
  };
}
