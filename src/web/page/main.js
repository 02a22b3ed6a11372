// Takes the game out of the page, and plays it or writes its state.

/** The bar's first part is the download, which the page's own styles show as it arrives. */
const DOWNLOAD_PERCENT = 60;

/** @param {string} name */
function takeData(name) {
  const blocks = Array.from(document.querySelectorAll(`script[data-fungo="${name}"]`));
  const text = blocks.map(block => atob(block.textContent || '')).join(''), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++)
    bytes[i] = text.charCodeAt(i);
  blocks.forEach(block => block.remove());
  return bytes;
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  element('loading').hidden = element('failure').hidden = false;
  element('track').hidden = true;
}

function startMixer() {
  if (typeof AudioContext === 'undefined')
    return undefined;
  const mixer = new Mixer(new AudioContext());
  for (const gesture of ['keydown', 'mousedown', 'pointerup', 'touchend'])
    addEventListener(gesture, () => mixer.awaken(), true);
  return mixer;
}

/** @param {Engine} engine */
async function play(engine) {
  /** @type {About} */
  const about = JSON.parse(utf8.decode(takeData('about')));
  const files = engine.files(), mixer = files.sounds.length ? startMixer() : undefined;
  let isAway = false;
  onblur = onfocus = event => {
    isAway = event.type === 'blur';
  };
  const {pictures, sounds} = await loadMedia(files, {
    scale: fitViewport(about, surfaceSize()).scaleX,
    audio: mixer && mixer.context,
    decodeVorbis: file => engine.decodeVorbis(file),
  }, part => {
    element('bar').style.width = `${DOWNLOAD_PERCENT + (100 - DOWNLOAD_PERCENT) * part}%`;
  });
  if (mixer)
    mixer.sounds = sounds;
  const player = new Player(engine, about, pictures, mixer);
  if (isAway)
    engine.input(Input.BLUR);
  /** @param {number} now */
  const refresh = now => {
    try {
      player.refresh(now);
      element('loading').hidden = true;
      requestAnimationFrame(refresh);
    } catch (error) {
      fail(error);
    }
  };
  requestAnimationFrame(refresh);
  if (window.top === window)
    player.canvas.focus();
}

/**
 * @param {Engine} engine
 * @param {URLSearchParams} request
 */
function writeState(engine, request) {
  let state;
  try {
    state = runForState(engine, request.get('frames') || '', request.get('input') || '');
  } catch (error) {
    state = {error: /** @type {Error} */ (error).message};
  }
  element('player').hidden = true;
  Object.assign(element('state'), {hidden: false, textContent: JSON.stringify(state)});
}

async function main() {
  const request = new URLSearchParams(location.hash.slice(1)), engine = new Engine();
  addEventListener('hashchange', () => location.reload());
  await engine.start(takeData('engine'));
  engine.openCartridge(takeData('cartridge'));
  if (request.has('frames'))
    writeState(engine, request);
  else
    await play(engine);
}

main().catch(fail);
