// Turns key events into the engine's keys, by their places on the keyboard, and typing into text.

/** @type {Record<string, string>} The codes that keyName() cannot make into a name by rule. */
const KEY_NAMES = {
  Equal: 'equals', BracketLeft: 'left_bracket', BracketRight: 'right_bracket', Quote: 'apostrophe', Backquote: 'grave',
  NumpadAdd: 'keypad_plus', NumpadSubtract: 'keypad_minus',
};

/** Without these a game in a frame would scroll the page round it. */
const SCROLLING_CODES = /^(Arrow|Page|Space|Home|End)/;

/** @param {string} code such as KeyW, ShiftLeft or Numpad1 */
function keyName(code) {
  return KEY_NAMES[code] ||
    code.replace(/^(Key|Digit|Arrow)/, '').replace(/^Numpad/, 'keypad_').replace(/^(Shift|Control|Alt).*/, '$1');
}

class Keyboard {
  /**
   * @param {Engine} engine
   * @param {HTMLInputElement} field
   * @param {() => boolean} isMenuOpen
   */
  constructor(engine, field, isMenuOpen) {
    this.engine = engine;
    this.field = field;
    this.isMenuOpen = isMenuOpen;
    this.control = engine.findKey('control');
    this.alt = engine.findKey('alt');
    /** @type {Set<number>} */
    this.held = new Set();
    addEventListener('keydown', event => this.press(event));
    addEventListener('keyup', event => this.release(event));
    field.addEventListener('compositionupdate', event => engine.input(Input.COMPOSE, {text: event.data}));
    field.addEventListener('compositionend', () => this.takeTyping());
    field.addEventListener('input', event => /** @type {InputEvent} */ (event).isComposing || this.takeTyping());
    if (navigator.keyboard && navigator.keyboard.getLayoutMap)
      navigator.keyboard.getLayoutMap().then(map => map.forEach((sign, code) => this.learn(code, sign)), () => {});
  }

  /**
   * @param {string} code
   * @param {string} sign what that key types
   */
  learn(code, sign) {
    const key = this.engine.findKey(keyName(code));
    if ([...sign].length === 1)
      this.engine.withCopy(sign === 'ß' ? sign : sign.toUpperCase(), name => this.engine.c.nameKey(key, name));
  }

  /**
   * A keyboard on a screen has no places, but does name Enter and Backspace.
   * @param {KeyboardEvent} event
   */
  keyOf(event) {
    return this.engine.findKey(event.code ? keyName(event.code) : event.key.length > 1 ? event.key : '');
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const code = this.keyOf(event);
    if (code < 0 || event.metaKey || event.isComposing)
      return;
    if (!event.shiftKey && !event.altKey && !event.ctrlKey && !event.getModifierState('AltGraph'))
      this.learn(event.code, event.key);
    // The browser keeps its own shortcuts, unless the game has a use for their modifier.
    const isWanted = [code, ...event.ctrlKey ? [this.control] : [], ...event.altKey ? [this.alt] : []]
      .every(key => this.engine.c.wantsKey(key));
    const steersMenu = this.isMenuOpen() && event.code === 'Tab';
    const switchesScreen = event.code === 'F11' && document.fullscreenEnabled;
    if (switchesScreen || (this.field.hidden && (isWanted || steersMenu || SCROLLING_CODES.test(event.code))))
      event.preventDefault();
    this.held.add(code);
    this.engine.input(Input.DOWN, {code});
  }

  /** @param {KeyboardEvent} event */
  release(event) {
    // macOS tells of no release while Command is held.
    for (const code of event.key === 'Meta' ? [...this.held] : [this.keyOf(event)])
      if (this.held.delete(code))
        this.engine.input(Input.UP, {code});
  }

  takeTyping() {
    this.engine.input(Input.TYPE, {text: this.field.value});
    this.field.value = '';
  }

  /**
   * @param {Area | undefined} place of the game's text field in the page, if one is open
   * @param {HTMLElement} otherwise what has the focus while none is
   */
  followField(place, otherwise) {
    const {field} = this;
    if (place) {
      Object.assign(field.style,
        {left: `${place.x}px`, top: `${place.y}px`, width: `${place.width}px`, height: `${place.height}px`});
    }
    if (field.hidden === !place)
      return;
    field.hidden = !place;
    if (document.hasFocus())
      (place ? field : otherwise).focus({preventScroll: true});
  }
}
