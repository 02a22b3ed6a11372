// Runs a game with no pictures or sounds for `#frames=N&input=LINES`, and gives what `fungo-cli run` would print.

const MOST_FRAMES = 0x7fffffff;

/**
 * Gives the lines of each frame.
 * @param {Engine} engine
 * @param {string} input
 */
function sortInputLines(engine, input) {
  /** @type {Map<number, string[]>} */
  const frames = new Map();
  input.split(/\r\n?|\n/).forEach((line, index) => {
    let mistake = '';
    engine.on.error = (_, word, message) => {
      mistake = message.replace('%s', () => word);
    };
    const frame = engine.withCopy(line, text => engine.c.readInputLine(text, false));
    if (frame < 0)
      throw new Error(`input, line ${index + 1}: ${mistake}`);
    frames.set(frame, [...frames.get(frame) || [], line]);
  });
  return frames;
}

/** @param {Engine} engine */
function inspect(engine) {
  /** @type {Record<string, Value>} */
  const game = Object.create(null);
  /** @type {object[]} */
  const instances = [];
  let properties = game;
  engine.on.instance = (actor, name) => instances.push({actor, name, properties: properties = Object.create(null)});
  engine.on.property = (name, value) => {
    properties[name] = value;
  };
  engine.c.inspect();
  return {game, instances};
}

/**
 * @param {Engine} engine
 * @param {string} frames
 * @param {string} input
 */
function runForState(engine, frames, input) {
  if (!/^\d+$/.test(frames) || Number(frames) > MOST_FRAMES)
    throw new Error(`frames must be a whole number from 0 to ${MOST_FRAMES}.`);
  const lines = sortInputLines(engine, input);
  /** @type {object[][]} */
  const [log, errors] = [[], []];
  engine.on.log = (frame, text) => log.push({frame, text});
  engine.on.error = (frame, where, message) => errors.push({frame, where, message});
  engine.c.start(1);
  for (let frame = 1; frame <= Number(frames); frame++) {
    for (const line of lines.get(frame) || [])
      engine.withCopy(line, text => engine.c.readInputLine(text, true));
    engine.c.step();
  }
  return {
    frame: engine.c.frame(), scene: engine.text(engine.c.sceneName()), hash: engine.text(engine.c.hash()),
    ...inspect(engine), log, errors,
  };
}
