// Takes the game out of the page, and plays it or writes its state.

/** The bar's first part is the download, which the page's own styles show as it arrives. */
const DOWNLOAD_PERCENT = 60;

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
  const player = new Player(engine, new Solo(engine, about, mixer), about, mixer);
  player.setPictures(pictures);
  if (isAway)
    engine.input(Input.BLUR);
  keepRefreshing(now => {
    player.refresh(now);
    element('loading').hidden = true;
  });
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
