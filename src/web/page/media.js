// Decodes a game's files. One that the browser cannot read is a box, silence or the usual font, as on the desktop.

/**
 * Browsers disagree on an SVG picture with no size or no viewBox of its own, so it is given both.
 * @param {GameFile} file
 */
function svgAddress(file) {
  const svg = new DOMParser().parseFromString(new TextDecoder().decode(file.bytes).trim(), 'image/svg+xml');
  const root = svg.documentElement;
  if (!root.hasAttribute('viewBox'))
    root.setAttribute('viewBox', `0 0 ${file.width} ${file.height}`);
  if (!root.namespaceURI)
    root.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  root.setAttribute('width', String(file.width));
  root.setAttribute('height', String(file.height));
  return 'data:image/svg+xml,' + encodeURIComponent(new XMLSerializer().serializeToString(svg));
}

/**
 * An SVG picture is only ever an image, in which a browser runs no scripts and fetches nothing.
 * @param {GameFile} file
 * @param {number} scale at which the game will probably be shown
 */
async function loadPicture(file, scale) {
  const isVector = file.bytes[0] !== 0x89 && file.bytes[0] !== 0xff, image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
    image.src = isVector ? svgAddress(file) : URL.createObjectURL(new Blob([file.bytes]));
  });
  const picture = new Picture(image, file, isVector);
  picture.sharpenFor(scale);
  return picture;
}

/**
 * @param {GameFile} file
 * @param {BaseAudioContext} context
 * @param {Engine['decodeVorbis']} decodeVorbis
 */
async function loadSound(file, context, decodeVorbis) {
  try {
    return await context.decodeAudioData(file.bytes.slice().buffer);
  } catch (refusal) {
    const sound = decodeVorbis(file.bytes);
    if (!sound)
      throw refusal;
    const buffer = context.createBuffer(sound.channels, sound.samples.length / sound.channels, sound.rate);
    for (let channel = 0; channel < sound.channels; channel++) {
      const levels = buffer.getChannelData(channel);
      for (let frame = 0; frame < levels.length; frame++)
        levels[frame] = sound.samples[frame * sound.channels + channel] / 32768;
    }
    return buffer;
  }
}

/**
 * @param {GameFile} file
 * @param {number} index
 */
async function loadFont(file, index) {
  /** @type {any} */ (document.fonts).add(await new FontFace(ownFamily(index), file.bytes).load());
}

/**
 * @param {GameFiles} files
 * @param {{scale: number, audio: BaseAudioContext | undefined, decodeVorbis: Engine['decodeVorbis']}} means
 * @param {(part: number) => void} progress
 */
async function loadMedia(files, {scale, audio, decodeVorbis}, progress) {
  const total = files.pictures.length + files.sounds.length + files.fonts.length;
  let done = 0;
  /**
   * @template T
   * @param {GameFile[]} list
   * @param {(file: GameFile, index: number) => Promise<T>} load
   */
  const loadAll = (list, load) => Promise.all(list.map((file, index) => load(file, index).catch(error => {
    console.warn(file.name, error);
    return undefined;
  }).finally(() => progress(++done / total))));
  const [pictures, sounds] = await Promise.all([
    loadAll(files.pictures, file => loadPicture(file, scale)),
    loadAll(files.sounds, async file => audio && loadSound(file, audio, decodeVorbis)),
    loadAll(files.fonts, loadFont),
  ]);
  return {pictures, sounds};
}
