// The WebAssembly module: the functions of web/*.c, and those that they call back.

const Input = {DOWN: 0, UP: 1, BLUR: 2, POINTER: 5, AXIS: 6, TYPE: 9, COMPOSE: 10};
const MenuRequest = {PAUSE: 0, RESUME: 1, SWITCH_FULL_SCREEN: 2, KEEP_SETTINGS: 4};

/**
 * @typedef {number | string | any[]} Value
 * @typedef {{name: string, bytes: Uint8Array, width: number, height: number}} GameFile
 * @typedef {{pictures: GameFile[], sounds: GameFile[], fonts: GameFile[]}} GameFiles
 * @typedef {{role: number, description: string, key: number, keyLabel: string, modifiers: number}} TouchControl
 * @typedef {{kind: number, frame: number, sound: number, loops: boolean, volume: number, pitch: number,
 *            seconds: number}} Cue
 *
 * @typedef {object} Listener
 * @property {(frame: number, text: string) => void} log
 * @property {(frame: number, where: string, message: string) => void} error
 * @property {(name: string) => Value | undefined} load
 * @property {(name: string, value: Value | undefined) => void} save
 * @property {(cue: Cue) => void} cue
 * @property {(request: number) => void} request
 * @property {(text: string) => string} translate
 * @property {(actor: string, name: string | undefined) => void} instance
 * @property {(name: string, value: Value) => void} property
 * @property {(table: number, file: GameFile) => void} file
 * @property {(control: TouchControl) => void} touchControl
 * @property {(message: Uint8Array) => void} send
 * @property {(game: {title: string, width: number, height: number}, hasNewFiles: boolean) => void} bill
 */

const READING_BYTES = 24;

class Engine {
  constructor() {
    /** @type {Partial<Listener>} */
    this.on = {};
    /** @type {Record<string, (...values: (number | boolean)[]) => number>} */
    this.c = {};
    /** @type {number[]} what must outlast a call from C, and is freed in the next one */
    this.lent = [];
    /** @type {Map<number, number>} */
    this.translations = new Map();
  }

  /** @param {Uint8Array} code */
  async start(code) {
    await new Promise((resolve, reject) => startEmscripten({
      /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => object} */
      instantiateWasm: (imports, done) => {
        instantiate(code, {...imports, page: this.imports()}).then(instance => {
          this.c = /** @type {any} */ (instance.exports);
          done(instance);
        }).catch(reject);
        return {};
      },
    }).then(resolve, reject));
  }

  /** It is replaced whenever it grows. */
  get memory() {
    return /** @type {WebAssembly.Memory} */ (/** @type {unknown} */ (this.c.memory)).buffer;
  }

  /** @param {number} address */
  text(address) {
    return readText(this.memory, address);
  }

  /**
   * Gives the address of a copy, for the caller to free.
   * @param {Uint8Array | string} content
   */
  copyIn(content) {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content + '\0') : content;
    const address = this.c.malloc(bytes.length);
    if (!address)
      throw new RangeError('Out of memory');
    new Uint8Array(this.memory).set(bytes, address);
    return address;
  }

  /**
   * @template T
   * @param {Uint8Array | string} content
   * @param {(address: number) => T} use
   */
  withCopy(content, use) {
    const address = this.copyIn(content), result = use(address);
    this.c.free(address);
    return result;
  }

  /** @param {Uint8Array} bytes */
  openCartridge(bytes) {
    if (!this.c.openCartridge(this.copyIn(bytes), bytes.length))
      throw new Error('The game is damaged');
  }

  /** @returns {GameFiles} */
  files() {
    /** @type {GameFile[][]} */
    const tables = [[], [], []];
    this.on.file = (table, file) => tables[table].push(file);
    this.c.listFiles();
    return {pictures: tables[0], sounds: tables[1], fonts: tables[2]};
  }

  touchControls() {
    /** @type {TouchControl[]} */
    const controls = [];
    this.on.touchControl = control => controls.push(control);
    this.c.listTouchControls();
    return controls;
  }

  /**
   * Gives -1 for a name that is no key's.
   * @param {string} name
   */
  findKey(name) {
    return this.withCopy(name, this.c.findKey);
  }

  /**
   * Through the menu.
   * @param {number} kind
   * @param {{player?: number, code?: number, x?: number, y?: number, text?: string}} details
   */
  input(kind, {player = 1, code = 0, x = 0, y = 0, text = ''} = {}) {
    this.withCopy(text, address => this.c.input(kind, player, code, x, y, address));
  }

  /**
   * @param {Uint8Array} file
   * @returns {{samples: Int16Array, channels: number, rate: number} | undefined}
   */
  decodeVorbis(file) {
    return this.withCopy(new Uint8Array(12), shape => {
      const address = this.withCopy(file, bytes => this.c.decodeVorbis(bytes, file.length, shape));
      const [frames, channels, rate] = new Int32Array(this.memory, shape, 3);
      const samples = frames > 0 && new Int16Array(this.memory, address, frames * channels).slice();
      this.c.free(address);
      return samples ? {samples, channels, rate} : undefined;
    });
  }

  /**
   * @param {number} address of an FgReading
   * @returns {Value}
   */
  readValue(address) {
    const [text, , , , items, count] = new Uint32Array(this.memory, address, 6);
    if (items)
      return Array.from({length: count}, (_, i) => this.readValue(items + i * READING_BYTES));
    return text ? this.text(text) : new Float64Array(this.memory, address + 8, 1)[0];
  }

  /**
   * Gives the address of as many FgReading.
   * @param {Value[]} values
   * @returns {number}
   */
  lendValues(values) {
    const bytes = new ArrayBuffer(READING_BYTES * (values.length + 1));
    values.forEach((value, i) => {
      const words = new Uint32Array(bytes, i * READING_BYTES);
      if (Array.isArray(value))
        words.set([this.lendValues(value), value.length], 4);
      else if (typeof value === 'string')
        words[0] = this.lend(value);
      else
        new Float64Array(bytes, i * READING_BYTES)[1] = Number(value);
    });
    return this.lend(new Uint8Array(bytes));
  }

  /** @param {Uint8Array | string} content */
  lend(content) {
    const address = this.copyIn(content);
    this.lent.push(address);
    return address;
  }

  /** @returns {Record<string, (...values: number[]) => number | void>} */
  imports() {
    const on = this.on;
    return {
      log: (frame, text) => on.log && on.log(frame, this.text(text)),
      error: (frame, where, message) => on.error && on.error(frame, this.text(where), this.text(message)),
      load: name => {
        this.lent.splice(0).forEach(address => this.c.free(address));
        const value = on.load && on.load(this.text(name));
        return value === undefined ? 0 : this.lendValues([value]);
      },
      save: (name, value) => on.save && on.save(this.text(name), value ? this.readValue(value) : undefined),
      cue: address => {
        const [kind, frame, sound, loops] = new Uint32Array(this.memory, address, 4);
        const [volume, pitch, seconds] = new Float32Array(this.memory, address + 16, 3);
        return on.cue && on.cue({kind, frame, sound, loops: Boolean(loops), volume, pitch, seconds});
      },
      request: request => on.request && on.request(request),
      translate: text => {
        if (on.translate && !this.translations.has(text))
          this.translations.set(text, this.copyIn(on.translate(this.text(text))));
        return this.translations.get(text) || text;
      },
      instance: (actor, name) => on.instance && on.instance(this.text(actor), name ? this.text(name) : undefined),
      property: (name, value) => on.property && on.property(this.text(name), this.readValue(value)),
      file: (table, name, bytes, size, width, height) => on.file && on.file(table, {
        name: this.text(name), bytes: new Uint8Array(this.memory, bytes, size).slice(), width, height,
      }),
      touchControl: (role, description, key, label, modifiers) => on.touchControl && on.touchControl({
        role, description: this.text(description), key, keyLabel: this.text(label), modifiers,
      }),
      send: (bytes, size) => on.send && on.send(new Uint8Array(this.memory, bytes, size).slice()),
      bill: (title, width, height, hasNewFiles) =>
        on.bill && on.bill({title: this.text(title), width, height}, Boolean(hasNewFiles)),
    };
  }
}

/**
 * Does not wait where the browser allows that, so that a state is written before the page's load event.
 * @param {Uint8Array} code
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(code, imports) {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(code), imports);
  } catch (refusal) {
    return (await WebAssembly.instantiate(code, imports)).instance;
  }
}
