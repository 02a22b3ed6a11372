// Runs a game in the page itself: the clock, the log and the saved properties.

const FRAME_RATE = 60, MOST_CATCH_UP = 5, LONGEST_BATCH_MILLISECONDS = 50;

/** Ticks fall between a display's refreshes. Were they on them, chance would decide which frame each shows. */
const TICK_PHASE = 0.3;

class Solo {
  /**
   * @param {Engine} engine
   * @param {About} about
   * @param {Mixer | undefined} mixer
   */
  constructor(engine, about, mixer) {
    const storage = new GameStorage(about.title, about.author);
    this.engine = engine;
    this.mixer = mixer;
    this.isShared = this.isPaused = false;
    this.startTime = NaN;
    this.ticks = 0;
    engine.on.log = (_, text) => console.log(text);
    engine.on.error = (frame, where, message) => console.error(`${where}, frame ${frame}: ${message}`);
    engine.on.load = name => storage.get(name);
    engine.on.save = (name, value) => storage.set(name, value);
    engine.c.start(crypto.getRandomValues(new Uint32Array(1))[0]);
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    this.isPaused = isPaused;
    this.startTime = NaN;
    this.engine.c.save();
    if (this.mixer)
      this.mixer.setPaused(isPaused);
  }

  /**
   * Runs the frames that are due, and tells whether there were any.
   * @param {number} now in milliseconds
   */
  advance(now) {
    if (this.isPaused)
      return false;
    if (Number.isNaN(this.startTime))
      [this.startTime, this.ticks] = [now, -1];
    const ticks = Math.floor((now - this.startTime) * FRAME_RATE / 1000 + TICK_PHASE);
    const due = Math.min(ticks - this.ticks, MOST_CATCH_UP), deadline = performance.now() + LONGEST_BATCH_MILLISECONDS;
    this.ticks = ticks;
    for (let done = 0; done < due && performance.now() < deadline; done++) {
      this.engine.c.step();
      if (this.engine.c.frame() % FRAME_RATE === 0)
        this.engine.c.save();
    }
    return due > 0;
  }

  draw() {
    const address = this.engine.c.draw();
    return readDrawList(this.engine.memory, address);
  }
}
