// Shows the controls that web/touch.c chose. They press the game's own keys, so rebinding leaves them alone.

const TouchRole = {BUTTON: 4, SMALL_BUTTON: 5, STICK: 6};
const WAYS = [
  {name: 'left', axis: 0, sign: -1, turn: -45}, {name: 'right', axis: 0, sign: 1, turn: 135},
  {name: 'up', axis: 1, sign: -1, turn: 45}, {name: 'down', axis: 1, sign: 1, turn: 225},
];

/** In halves of the pad, and as the tangent that leaves the diagonals a little narrower than the straights. */
const PAD_DEAD_ZONE = 0.18, DIAGONAL = 0.5;

/**
 * @param {HTMLElement} parent
 * @param {string} className
 */
function addElement(parent, className, tag = 'div') {
  return parent.appendChild(Object.assign(document.createElement(tag), {className}));
}

class TouchControls {
  /**
   * @param {Engine} engine
   * @param {HTMLElement} element
   * @param {(text: string) => string} translate
   */
  constructor(engine, element, translate) {
    this.engine = engine;
    this.element = element;
    /** @type {(() => void)[]} */
    this.releases = [];
    const controls = engine.touchControls();
    this.addPad(controls.filter(control => control.role < WAYS.length));
    const buttons = addElement(element, 'buttons'), aside = addElement(element, 'aside');
    for (const control of controls) {
      if (control.role === TouchRole.STICK)
        this.addStick();
      else if (control.role >= TouchRole.BUTTON)
        this.addButton(control.role === TouchRole.BUTTON ? buttons : aside, control, translate(control.keyLabel));
    }
  }

  /** @param {boolean} isShown */
  show(isShown) {
    if (this.element.hidden !== isShown)
      return;
    this.element.hidden = !isShown;
    this.releases.forEach(release => release());
  }

  /**
   * Follows one finger from where it lands on the element, however far it then strays.
   * @param {HTMLElement} element
   * @param {(offset: number[] | undefined) => void} follow from the middle, in halves of the element
   */
  watch(element, follow) {
    let finger = NaN;
    const release = () => {
      finger = NaN;
      follow(undefined);
    };
    this.releases.push(release);
    element.onpointerdown = element.onpointermove = event => {
      finger = event.type === 'pointerdown' ? event.pointerId : finger;
      if (event.pointerId !== finger)
        return;
      const box = element.getBoundingClientRect();
      element.setPointerCapture(finger);
      follow([2 * (event.clientX - box.x) / box.width - 1, 2 * (event.clientY - box.y) / box.height - 1]);
    };
    element.onpointerup = element.onpointercancel = event => event.pointerId === finger && release();
  }

  /**
   * Gives a function that holds the key or lets it go.
   * @param {HTMLElement} element
   * @param {TouchControl} control
   */
  makeKey(element, control) {
    // The modifier keys are the first keys, in the order of their bits.
    const keys = [...[0, 1, 2].filter(bit => control.modifiers & 1 << bit), control.key];
    element.setAttribute('role', 'button');
    element.setAttribute('aria-label', control.description);
    return (/** @type {boolean} */ isHeld) => {
      if (element.classList.contains('held') !== isHeld)
        keys.forEach(key => this.engine.c.inputToGame(isHeld ? Input.DOWN : Input.UP, key, 0));
      element.classList.toggle('held', isHeld);
    };
  }

  /**
   * @param {HTMLElement} parent
   * @param {TouchControl} control
   * @param {string} keyLabel which the game's own words may speak of
   */
  addButton(parent, control, keyLabel) {
    const button = addElement(parent, 'key'), hold = this.makeKey(button, control);
    addElement(button, '', 'span').textContent = control.description;
    addElement(button, '', 'small').textContent = keyLabel;
    this.watch(button, offset => hold(Boolean(offset)));
  }

  /** @param {TouchControl[]} controls */
  addPad(controls) {
    if (!controls.length)
      return;
    const [across, down] = [0, 1].map(axis => controls.some(control => WAYS[control.role].axis === axis));
    const pad = addElement(this.element, `pad${across ? ' across' : ''}${down ? ' down' : ''}`);
    const arrows = controls.map(control => {
      const way = WAYS[control.role], arrow = addElement(pad, 'key');
      arrow.style.cssText = `grid-area: ${way.name}; --turn: ${way.turn}deg`;
      return {way, hold: this.makeKey(arrow, control)};
    });
    this.watch(pad, offset => arrows.forEach(({way, hold}) => {
      const least = offset && across && down ? Math.max(PAD_DEAD_ZONE, Math.abs(offset[1 - way.axis]) * DIAGONAL) : 0;
      hold(offset !== undefined && offset[way.axis] * way.sign > least);
    }));
  }

  addStick() {
    const stick = addElement(this.element, 'stick key'), knob = addElement(stick, '');
    this.watch(stick, (offset = [0, 0]) => {
      const [x, y] = offset.map(along => along / Math.max(Math.hypot(...offset), 0.7));
      knob.style.transform = `translate(${x * 70}%, ${y * 70}%)`;
      [x, y].forEach((position, axis) => this.engine.c.inputToGame(Input.AXIS, axis, position));
    });
  }
}
