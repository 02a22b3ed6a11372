// Turns gamepads into inputs, as runtime/gamepads.c does. Each takes the first free player's number as it is
// plugged in, and lets go of everything as it is pulled out.

/** In the order of the standard mapping. The triggers, which are buttons there, are axes here. */
const PAD_BUTTONS = [
  'pad_a', 'pad_b', 'pad_x', 'pad_y', 'pad_left_shoulder', 'pad_right_shoulder', '', '', 'pad_back', 'pad_start',
  'pad_left_stick', 'pad_right_stick', 'pad_up', 'pad_down', 'pad_left', 'pad_right',
];
const LEFT_TRIGGER = 6, RIGHT_TRIGGER = 7, DEAD_ZONE = 0.15, MOST_LOCAL_PLAYERS = 4;

class Gamepads {
  /**
   * @param {Engine} engine
   * @param {() => void} onPress
   */
  constructor(engine, onPress) {
    this.engine = engine;
    this.onPress = onPress;
    this.keys = PAD_BUTTONS.map(name => engine.findKey(name));
    this.places = Array.from({length: MOST_LOCAL_PLAYERS},
      () => ({index: -1, held: PAD_BUTTONS.map(() => false), axes: [0, 0, 0, 0, 0, 0]}));
  }

  /** @returns {Gamepad[]} */
  connected() {
    try {
      return /** @type {Gamepad[]} */ (Array.from(navigator.getGamepads()).filter(pad => pad && pad.connected));
    } catch (refusal) {
      return []; // as in a frame that may not use them
    }
  }

  poll() {
    const pads = this.connected();
    for (const pad of pads) {
      const free = this.places.find(place => place.index < 0);
      if (free && !this.places.some(place => place.index === pad.index))
        free.index = pad.index;
    }
    this.places.forEach((place, i) => {
      const pad = pads.find(candidate => candidate.index === place.index);
      place.index = pad ? pad.index : -1;
      this.follow(i + 1, pad ? pad.buttons : [], pad ? pad.axes : []);
    });
  }

  /**
   * @param {number} player
   * @param {readonly GamepadButton[]} buttons
   * @param {readonly number[]} sticks
   */
  follow(player, buttons, sticks) {
    const {held, axes} = this.places[player - 1];
    this.keys.forEach((code, button) => {
      if (code < 0 || held[button] === Boolean(buttons[button] && buttons[button].pressed))
        return;
      held[button] = !held[button];
      this.onPress();
      this.engine.input(held[button] ? Input.DOWN : Input.UP, {player, code});
    });
    const triggers = [LEFT_TRIGGER, RIGHT_TRIGGER].map(button => buttons[button] && buttons[button].value);
    [sticks[0], sticks[1], sticks[2], sticks[3], ...triggers].forEach((position = 0, code) => {
      const beyond = Math.min(Math.abs(position), 1) - DEAD_ZONE;
      const x = beyond > 0 ? Math.sign(position) * beyond / (1 - DEAD_ZONE) : 0;
      if (x !== axes[code])
        this.engine.input(Input.AXIS, {player, code, x: axes[code] = x});
    });
  }
}
