// Loads the game, and shows what it has to say outside its picture.
//
// miniquad's gl.js comes first. Its globals are `canvas`, `gl`, `importObject`, `wasm_exports` and
// `wasm_memory`. Its own loader is not used, since that shows neither progress nor failure.
"use strict";

const element = (id) => document.getElementById(id);

/** Lowers the curtain for good, and says why. */
function halt(trouble, detail = "") {
  if (document.body.classList.contains("stopped")) return;
  document.body.classList.add("stopped");
  element("trouble").textContent = trouble;
  element("detail").textContent = detail;
  // Ends gl.js's loop, and keeps its listeners out of a game that may have panicked.
  wasm_exports = new Proxy({}, { get: () => () => {} });
  blocking_event_loop = true;
}

/** What to do with each `Bulletin` of src/app/platform/page.rs. */
const bulletins = {
  Screen(name) {
    if (document.body.dataset.screen !== name) document.body.dataset.screen = name;
  },
  News: (line) => console.log(line),
  Faults(faults) {
    element("faults").textContent = faults;
    element("refusal").showModal();
  },
  Failure: (cause) => halt("The game has stopped. Reload the page to go on from your last save.", cause),
};

async function download(address, bar) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status} ${response.statusText}`);
  const count = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  // The type is ours to give, since not every server knows it.
  return new Response(response.body.pipeThrough(count), { headers: { "Content-Type": "application/wasm" } });
}

/** Fills the gaps in what gl.js gives miniquad. */
function mendImports(imports) {
  const upload = imports.glTexImage2D;
  Object.assign(imports, {
    glDepthMask: (write) => gl.depthMask(write),
    glTexImage2D(target, level, storage, width, height, border, format, type, pixels) {
      // WebGL2 refuses a depth texture that does not say how many bits it has.
      if (storage === gl.DEPTH_COMPONENT) [storage, type] = [gl.DEPTH_COMPONENT24, gl.UNSIGNED_INT];
      upload(target, level, storage, width, height, border, format, type, pixels);
    },
    // gl.js reads the calendar, which is coarse and can run backward.
    now: () => performance.now() / 1000,
    sapp_set_fullscreen: setFullscreen,
  });
}

/** The game's functions, each of which stops it if it throws. Running out of memory or of stack is no panic. */
function guarded(exports) {
  const guard = (call) => (...values) => {
    try {
      return call(...values);
    } catch (error) {
      bulletins.Failure(error.message);
      throw error;
    }
  };
  const entries = Object.entries(exports);
  return Object.fromEntries(entries.map(([name, it]) => [name, typeof it === "function" ? guard(it) : it]));
}

async function start() {
  // The first request settles the options. The game's alpha is not an opacity, and it needs no MSAA.
  if (!canvas.getContext("webgl2", { alpha: false, antialias: false })) {
    return halt(
      "Emberwatch needs WebGL2, which this browser lacks or has turned off. " +
        "Turn on its graphics acceleration, or try a recent Firefox, Chrome or Safari.",
    );
  }
  if (location.protocol === "file:") {
    return halt("A browser will not load the game from a folder. Serve the folder, as with:", "python3 -m http.server");
  }
  canvas.addEventListener("webglcontextlost", () => bulletins.Failure("The browser took back its graphics context."));
  element("refusal").addEventListener("close", () => canvas.focus());

  mendImports(importObject.env);
  const game = download("emberwatch.wasm", element("loading"));
  const { instance } = await WebAssembly.instantiateStreaming(game, { ...importObject, page: bridge });
  if (document.body.classList.contains("stopped")) return;
  wasm_exports = guarded(instance.exports);
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
  listen();
  // A click on the curtain has taken the keyboard from the canvas.
  canvas.focus();
}

start().catch((error) => {
  halt("The game could not be loaded. Reload the page to try again.", error.message);
  console.error(error);
});
