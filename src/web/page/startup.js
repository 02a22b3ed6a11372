// What an exported page and a guest's both begin with.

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

/** @param {(now: number) => void} refresh is called for each refresh of the display, until it fails */
function keepRefreshing(refresh) {
  requestAnimationFrame(now => {
    try {
      refresh(now);
      keepRefreshing(refresh);
    } catch (error) {
      fail(error);
    }
  });
}
