// Runs in a page before its own scripts. The tests then choose the seed, the display's refreshes and the gamepads,
// and can hear the sound.

crypto.getRandomValues = numbers => numbers.fill(1);

let nextRefresh, clock = 0;
window.requestAnimationFrame = callback => nextRefresh = callback;
window.isLoaded = () => Boolean(nextRefresh);
window.refresh = (times = 1, rate = 60) => {
  for (let i = 0; i < times; i++)
    nextRefresh(clock += 1000 / rate);
};

window.pads = [];
navigator.getGamepads = () => window.pads;
window.plugIn = (held = [], axes = [0, 0, 0, 0]) => window.pads = [null, {
  index: 1, connected: true, axes,
  buttons: Array.from({length: 17}, (_, i) => ({pressed: held.includes(i), value: Number(held.includes(i))})),
}];

let ear;
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode)
    connect.call(this, ear = this.context.createAnalyser());
  return connect.call(this, to);
};
window.soundState = () => ear.context.state;
window.loudness = () => {
  const samples = new Float32Array(ear.fftSize);
  ear.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
