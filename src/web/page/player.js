// Plays a loaded game in real time: the clock, the pointer, the focus and what the menu asks for.

const FRAME_RATE = 60, MOST_CATCH_UP = 5, LONGEST_BATCH_MILLISECONDS = 50;

/** Ticks fall between a display's refreshes. Were they on them, chance would decide which frame each shows. */
const TICK_PHASE = 0.3;

/** By MouseEvent.buttons. */
const MOUSE_BUTTONS = ['mouse_left', 'mouse_right', 'mouse_middle'];

/** No property can have this name. */
const SETTINGS = '(settings)';

/** @typedef {{title: string, author: string, width: number, height: number, words: Record<string, string>}} About */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** In the screen's own pixels. */
function surfaceSize() {
  const {width, height} = element('player').getBoundingClientRect();
  return {width: Math.round(width * devicePixelRatio) || 1, height: Math.round(height * devicePixelRatio) || 1};
}

class Player {
  /**
   * @param {Engine} engine
   * @param {About} about
   * @param {(Picture | undefined)[]} pictures
   * @param {Mixer | undefined} mixer
   */
  constructor(engine, about, pictures, mixer) {
    this.engine = engine;
    this.mixer = mixer;
    this.storage = new GameStorage(about.title, about.author);
    this.canvas = /** @type {HTMLCanvasElement} */ (element('game'));
    this.menuCanvas = /** @type {HTMLCanvasElement} */ (element('menu'));
    this.painter = new Painter(this.canvas, pictures, true);
    this.menuPainter = new Painter(this.menuCanvas, [], false);
    this.isPaused = false;
    this.isTouched = matchMedia('(hover: none) and (pointer: coarse)').matches;
    this.startTime = NaN;
    this.ticks = 0;
    this.buttons = 0;
    /** @type {Area | undefined} */
    this.field = undefined;
    /** @type {(text: string) => string} */
    const translate = text => about.words[text] || text;
    this.listen(translate);
    engine.c.start(crypto.getRandomValues(new Uint32Array(1))[0]);
    engine.withCopy(String(this.storage.get(SETTINGS) || ''),
      settings => engine.c.startMenu(settings, document.fullscreenEnabled));
    this.followVolume();
    this.touch = new TouchControls(engine, element('touch'), translate);
    this.gamepads = new Gamepads(engine, () => mixer && mixer.awaken());
    this.keyboard = new Keyboard(engine, /** @type {HTMLInputElement} */ (element('field')), () => this.isPaused);
    this.watchPointer();
    this.watchFocus();
  }

  /** @param {(text: string) => string} translate */
  listen(translate) {
    const {on} = this.engine;
    on.log = (_, text) => console.log(text);
    on.error = (frame, where, message) => console.error(`${where}, frame ${frame}: ${message}`);
    on.load = name => this.storage.get(name);
    on.save = (name, value) => this.storage.set(name, value);
    on.cue = cue => this.mixer && this.mixer.cue(cue);
    on.request = request => this.obey(request);
    on.translate = translate;
  }

  followVolume() {
    if (this.mixer)
      this.mixer.setVolume(this.engine.c.gain());
  }

  /** @param {number} request */
  obey(request) {
    if (request === MenuRequest.KEEP_SETTINGS) {
      this.storage.set(SETTINGS, this.engine.text(this.engine.c.settings()));
      this.followVolume();
    } else if (request === MenuRequest.SWITCH_FULL_SCREEN) {
      (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
        .catch(console.warn);
    } else {
      this.isPaused = request === MenuRequest.PAUSE;
      this.startTime = NaN;
      this.engine.c.save();
      if (this.mixer)
        this.mixer.setPaused(this.isPaused);
    }
  }

  watchPointer() {
    const {canvas, engine} = this;
    let finger = NaN;
    /** @param {PointerEvent} event */
    const follow = event => {
      if (this.buttons && event.pointerId !== finger)
        return;
      finger = event.pointerId;
      const box = canvas.getBoundingClientRect(), buttons = event.type === 'pointercancel' ? 0 : event.buttons;
      if (event.type === 'pointerdown')
        canvas.setPointerCapture(finger);
      if (event.type !== 'pointercancel') {
        engine.input(Input.POINTER, {
          x: (event.clientX - box.x) * canvas.width / box.width,
          y: (event.clientY - box.y) * canvas.height / box.height,
        });
      }
      MOUSE_BUTTONS.forEach((name, bit) => {
        if ((buttons ^ this.buttons) & 1 << bit)
          engine.input(buttons & 1 << bit ? Input.DOWN : Input.UP, {code: engine.findKey(name)});
      });
      this.buttons = buttons;
    };
    canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = follow;
    // A click would take the focus from the text field.
    canvas.onmousedown = event => {
      event.preventDefault();
      (this.keyboard.field.hidden ? canvas : this.keyboard.field).focus({preventScroll: true});
    };
    element('player').oncontextmenu = event => event.target === this.keyboard.field;
    addEventListener('pointerdown', event => {
      this.isTouched = event.pointerType === 'touch';
    }, true);
    addEventListener('keydown', event => {
      this.isTouched = this.isTouched && event.target === this.keyboard.field;
    });
  }

  watchFocus() {
    const pause = () => {
      this.buttons = 0;
      this.engine.input(Input.BLUR);
    };
    addEventListener('blur', pause);
    addEventListener('pagehide', pause);
    document.addEventListener('visibilitychange', () => document.hidden && pause());
    // The browser keeps the Escape that leaves the full screen to itself.
    document.addEventListener('fullscreenchange', () => document.fullscreenElement || pause());
  }

  /**
   * Runs the frames that are due, and tells whether there were any.
   * @param {number} now in milliseconds
   */
  advance(now) {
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

  /** Tells whether the size has changed. */
  followSize() {
    const size = surfaceSize(), changes = size.width !== this.canvas.width || size.height !== this.canvas.height;
    if (changes)
      [this.canvas, this.menuCanvas].forEach(canvas => Object.assign(canvas, size));
    return changes;
  }

  /** @param {number} address */
  readList(address) {
    return readDrawList(this.engine.memory, address);
  }

  paintGame() {
    const list = this.readList(this.engine.c.draw()), {field} = list;
    this.painter.paint(list);
    const {view} = this.painter, scale = view.scaleX / devicePixelRatio;
    this.field = field.width ? {
      x: view.x / devicePixelRatio + field.x * scale, y: view.y / devicePixelRatio + field.y * scale,
      width: field.width * scale, height: field.height * scale,
    } : undefined;
  }

  paintMenu() {
    const address = this.engine.c.drawMenu();
    if (!address)
      return;
    const list = this.readList(address), spoken = this.engine.text(this.engine.c.describeFocus());
    this.menuCanvas.hidden = !list.sprites.length;
    this.menuPainter.paint(list);
    if (element('spoken').textContent !== spoken)
      element('spoken').textContent = spoken;
  }

  /**
   * Call it for each refresh of the display, at whatever rate.
   * @param {number} now in milliseconds
   */
  refresh(now) {
    const isResized = this.followSize();
    this.engine.c.updateMenu(this.canvas.width, this.canvas.height, devicePixelRatio,
      Boolean(document.fullscreenElement), this.isTouched, now / 1000);
    this.gamepads.poll();
    if ((!this.isPaused && this.advance(now)) || isResized)
      this.paintGame();
    this.paintMenu();
    this.keyboard.followField(this.isPaused ? undefined : this.field, this.canvas);
    this.touch.show(this.isTouched && !this.isPaused && !this.field);
  }
}
