// Plays each refresh's samples right after those of the one before.

class Speaker {
  static RATE = 44100;
  /** Seconds of sound to have in hand, and the most: the sound card's clock drifts from the page's. */
  static LEAD = 0.06;
  static MOST_LEAD = 0.2;

  on = true;
  #context = null;
  #nextSample = 0;

  /** Browsers allow sound only after a key, a click or a touch. */
  wake() {
    if (this.on && window.AudioContext && navigator.userActivation?.hasBeenActive !== false) {
      // Otherwise an iPhone's silent switch mutes the game.
      if (navigator.audioSession) {
        navigator.audioSession.type = "playback";
      }
      this.#context ??= new AudioContext({ sampleRate: Speaker.RATE });
      this.#context.resume();
    }
  }

  sleep() {
    this.#context?.suspend();
  }

  play(samples) {
    const context = this.#context;
    if (!this.on || context?.state !== "running") {
      return;
    }
    const lead = this.#nextSample / Speaker.RATE - context.currentTime;
    if (lead > Speaker.MOST_LEAD) {
      return;
    }
    if (lead <= 0) {
      this.#nextSample = Math.ceil((context.currentTime + Speaker.LEAD) * Speaker.RATE);
    }
    const buffer = context.createBuffer(1, samples.length, Speaker.RATE);
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#nextSample / Speaker.RATE);
    this.#nextSample += samples.length;
  }
}
