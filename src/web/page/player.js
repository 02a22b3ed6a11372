// Shows a loaded game in real time: the picture, the pointer, the focus and what the menu asks for.

/** By MouseEvent.buttons. */
const MOUSE_BUTTONS = ['mouse_left', 'mouse_right', 'mouse_middle'];

/** No property can have this name. */
const SETTINGS = '(settings)';

/** @typedef {{title: string, author: string, width: number, height: number, words: Record<string, string>}} About */

/**
 * Where the frames come from.
 * @typedef {object} Source
 * @property {boolean} isShared and so never paused
 * @property {(isPaused: boolean) => void} setPaused
 * @property {(now: number) => boolean} advance tells whether there is anything new to draw
 * @property {(now: number) => DrawList} draw
 */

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
   * @param {Source} source
   * @param {About} about
   * @param {Mixer | undefined} mixer
   */
  constructor(engine, source, about, mixer) {
    this.engine = engine;
    this.source = source;
    this.mixer = mixer;
    this.storage = new GameStorage(about.title, about.author);
    this.canvas = /** @type {HTMLCanvasElement} */ (element('game'));
    this.menuCanvas = /** @type {HTMLCanvasElement} */ (element('menu'));
    this.painter = new Painter(this.canvas, [], true);
    this.menuPainter = new Painter(this.menuCanvas, [], false);
    this.isMenuOpen = false;
    this.isTouched = matchMedia('(hover: none) and (pointer: coarse)').matches;
    this.buttons = 0;
    /** @type {Area | undefined} */
    this.field = undefined;
    /** @type {(text: string) => string} */
    this.translate = text => about.words[text] || text;
    engine.on.cue = cue => mixer && mixer.cue(cue);
    engine.on.request = request => this.obey(request);
    engine.on.translate = this.translate;
    engine.withCopy(String(this.storage.get(SETTINGS) || ''),
      settings => engine.c.startMenu(settings, document.fullscreenEnabled, source.isShared));
    this.followVolume();
    this.touch = new TouchControls(engine, element('touch'), this.translate);
    this.gamepads = new Gamepads(engine, () => mixer && mixer.awaken());
    this.keyboard = new Keyboard(engine, /** @type {HTMLInputElement} */ (element('field')), () => this.isMenuOpen);
    this.watchPointer();
    this.watchFocus();
  }

  /** @param {(Picture | undefined)[]} pictures */
  setPictures(pictures) {
    this.painter = new Painter(this.canvas, pictures, true);
  }

  /** For when the game's controls have changed. */
  rebind() {
    this.touch.show(false);
    element('touch').textContent = '';
    this.touch = new TouchControls(this.engine, element('touch'), this.translate);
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
      this.isMenuOpen = request === MenuRequest.PAUSE;
      this.source.setPaused(this.isMenuOpen);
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

  /** Tells whether the size has changed. */
  followSize() {
    const size = surfaceSize(), changes = size.width !== this.canvas.width || size.height !== this.canvas.height;
    if (changes)
      [this.canvas, this.menuCanvas].forEach(canvas => Object.assign(canvas, size));
    return changes;
  }

  /** @param {DrawList} list */
  paintGame(list) {
    const {field} = list;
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
    const list = readDrawList(this.engine.memory, address), spoken = this.engine.text(this.engine.c.describeFocus());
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
    if (this.source.advance(now) || isResized)
      this.paintGame(this.source.draw(now));
    this.paintMenu();
    this.keyboard.followField(this.isMenuOpen ? undefined : this.field, this.canvas);
    this.touch.show(this.isTouched && !this.isMenuOpen && !this.field);
  }
}
