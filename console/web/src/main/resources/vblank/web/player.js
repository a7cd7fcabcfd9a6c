// Paces a machine at 60 refreshes a second, and plays its pictures and sound. It knows nothing of where input comes from.

const REFRESH_MILLIS = 1000 / 60;
const LINES_PER_REFRESH = 150;

/** The beam is shown at this speed or slower. Any faster, it would flash. */
const FASTEST_BEAM = 1 / 30;

/** A pass may take many refreshes. They wait their turn, up to this many. */
const MOST_QUEUED = 700;

class Player {
  speed = 1;
  paused = false;
  speaker = new Speaker();
  machine;
  /** False while it is starting, and after a fault. */
  running = false;
  /** Whether the machine has the input for another pass. If not, the time goes by without it. */
  mayPass = () => true;
  #pictures = [];
  #sounds = [];
  #lastTime = null;
  /** The refreshes that are due. Its fraction is how far the beam has come in the next. */
  #due = 1;

  /** Powers on a new machine, with an input script and listeners as in Browser.java. */
  async start(script, listeners) {
    const queue = (list) => (item) => list.push(item) > MOST_QUEUED && list.shift();
    this.running = false;
    this.machine = await powerOn(script, {
      picture: queue((this.#pictures = [])),
      samples: queue((this.#sounds = [])),
      faulted: (description) => this.#stop(description),
      ...listeners,
    });
    this.running = true;
    this.#due = 1;
    say("");
  }

  /** Time up to the next animation frame does not count. */
  standStill() {
    this.#lastTime = null;
  }

  /** Plays the refreshes that are due at an animation frame. */
  playTo(time) {
    // On a 60 Hz monitor, small errors in the time would now and then show one refresh twice and skip the next.
    const refreshes = (time - (this.#lastTime ?? time)) / REFRESH_MILLIS;
    const steady = Math.abs(refreshes - 1) < 0.02 ? 1 : Math.min(refreshes, 6);
    this.#lastTime = time;
    if (this.running && !this.paused) {
      this.#due += steady * this.speed;
      try {
        this.#advance();
      } catch (failure) {
        this.#stop(explain(failure, this.machine));
      }
    }
  }

  /** Adds to the refreshes that are due. */
  hurry(refreshes) {
    this.#due += this.paused ? 0 : refreshes;
  }

  /** Runs at top speed for a moment, with no sound, and shows only the last picture. */
  skipAhead() {
    try {
      for (const until = performance.now() + 30; this.running && this.mayPass() && performance.now() < until;) {
        this.machine.pass();
        this.#pictures.splice(0, this.#pictures.length - 1);
        this.#sounds.length = 0;
      }
    } catch (failure) {
      this.#stop(explain(failure, this.machine));
    }
  }

  #stop(description) {
    this.running = false;
    say(`The game has crashed.\n\n${description}`, true);
  }

  #advance() {
    let latest;
    for (; this.#due >= 1; this.#due--) {
      latest = this.#nextPicture() ?? latest;
      this.#pictures.shift();
      // A refresh's sound is ready a little after its picture.
      for (const samples of this.#sounds.splice(0, this.#sounds.length - this.#pictures.length)) {
        if (this.speed === 1) {
          this.speaker.play(samples);
        }
      }
    }
    if (latest) {
      paint(latest, 120);
    }
    const scanning = this.speed <= FASTEST_BEAM && this.#nextPicture();
    const line = scanning ? Math.min(Math.floor(this.#due * LINES_PER_REFRESH), 120) : 120;
    if (scanning) {
      paint(scanning, line);
    }
    showBeam(line);
  }

  #nextPicture() {
    while (!this.#pictures.length && this.running && this.mayPass()) {
      this.machine.pass();
    }
    return this.#pictures[0];
  }
}
