// Plays the game's own mix: each frame adds a buffer that starts on the sample where the last ends.
"use strict";

const speakers = (() => {
  /** The least and the most seconds of sound to keep queued. */
  const [LEAST, MOST] = [0.07, 0.4];

  /** The game's samples a second, once it has asked to play. */
  let rate = null;
  let context = null;
  /** The sample at which the queue runs out, by the context's clock. */
  let end = 0;
  /** When the last frame asked, and the longest recent wait between two. */
  let [asked, wait] = [0, 0];

  /** Starts the sound, if the browser has just been given a key, a click or a pad's button. */
  function wake() {
    if (!rate || navigator.userActivation?.isActive === false) return;
    try {
      context ??= new AudioContext({ sampleRate: rate });
      if (context.state !== "running") context.resume().catch(console.info);
    } catch (error) {
      console.info(`There will be no sound: ${error.message}`);
    }
  }

  return {
    wake,

    /** How many stereo frames to mix now. None until the browser allows sound. */
    wanted(samplesPerSecond) {
      rate = samplesPerSecond;
      if (context?.state !== "running") return 0;
      const now = context.currentTime;
      // Slow frames need a longer queue, and pay for it in delay.
      wait = Math.max(Math.min(now - asked, MOST), wait * 0.95);
      asked = now;
      if (end < now * rate) end = Math.ceil((now + LEAST / 3) * rate);
      const queued = Math.min(LEAST + 1.5 * wait, MOST);
      return Math.max(0, Math.floor((now + queued) * rate) - end);
    },

    /** Queues `samples`, left and right in turn. */
    play(samples) {
      const buffer = context.createBuffer(2, samples.length / 2, context.sampleRate);
      for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let frame = 0; frame < channel.length; frame++) channel[frame] = samples[2 * frame + side];
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(end / context.sampleRate);
      end += buffer.length;
    },
  };
})();
