// The functions that src/app/platform/page.rs imports.
"use strict";

const bridge = (() => {
  const [NOTHING, BYTES, ERROR] = [0, 1, 2];
  const encode = (string) => new TextEncoder().encode(string);
  const text = (at, length) => new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, at, length));

  /** The game asks a question, makes room for the reply, and then collects it. */
  let reply = null;

  function answer(bytes) {
    reply = bytes;
    return bytes ? BYTES : NOTHING;
  }

  /** Even to name `localStorage` throws, where the browser forbids it. */
  function stored(use) {
    try {
      const found = use(localStorage);
      return answer(typeof found === "string" ? encode(found) : null);
    } catch (error) {
      const full = error.name === "QuotaExceededError";
      reply = encode(full ? "this browser’s storage is full" : "this browser forbids the page to store anything");
      return ERROR;
    }
  }

  return {
    reply_length: () => reply.length,
    reply_into: (at) => new Uint8Array(wasm_memory.buffer, at, reply.length).set(reply),
    announce: (kind, kindLength, words, length) => bulletins[text(kind, kindLength)](text(words, length)),

    storage_get: (key, length) => stored((storage) => storage.getItem(text(key, length))),
    storage_set: (key, keyLength, value, length) =>
      stored((storage) => storage.setItem(text(key, keyLength), text(value, length))),
    storage_remove: (key, length) => stored((storage) => storage.removeItem(text(key, length))),

    dropped_name: () => answer(droppedFiles.length ? encode(droppedFiles[0].name) : null),
    dropped_contents: () => answer(droppedFiles.shift().contents),

    sound_wanted: (rate) => speakers.wanted(rate),
    sound_play: (at, length) => speakers.play(new Float32Array(wasm_memory.buffer, at, length)),

    pads_read(at) {
      const { buttons, stick } = readPads();
      new Float32Array(wasm_memory.buffer, at, 2).set(stick);
      return buttons;
    },
  };
})();
