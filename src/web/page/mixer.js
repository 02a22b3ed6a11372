// Plays a game's cues through Web Audio, by the rules of docs/sound.md.

const CueKind = {PLAY_SOUND: 0, STOP_SOUNDS: 1, PLAY_MUSIC: 2, SET_MUSIC: 3, STOP_MUSIC: 4};
const UNCHANGED = -1, MOST_VOICES = 32, SHORTEST_FADE = 0.005;

/** A level that moves in straight lines. Browsers disagree on where one that is under way has got to. */
class Ramp {
  /**
   * @param {AudioParam} level
   * @param {number} value
   */
  constructor(level, value) {
    this.level = level;
    this.from = this.target = level.value = value;
    this.start = this.end = 0;
  }

  /**
   * @param {number} target
   * @param {number} now
   * @param {number} seconds
   */
  steer(target, now, seconds) {
    if (target === UNCHANGED || target === this.target)
      return;
    const part = now >= this.end ? 1 : (now - this.start) / (this.end - this.start);
    this.from += (this.target - this.from) * part;
    Object.assign(this, {target, start: now, end: now + Math.max(seconds, SHORTEST_FADE)});
    this.level.cancelScheduledValues(now);
    this.level.setValueAtTime(this.from, now);
    this.level.linearRampToValueAtTime(target, this.end);
  }
}

/** @typedef {{source: AudioBufferSourceNode, volume: Ramp, pitch: Ramp, cue: Cue}} Voice */

class Mixer {
  /** @param {AudioContext} context */
  constructor(context) {
    this.context = context;
    /** @type {(AudioBuffer | undefined)[]} */
    this.sounds = [];
    /** @type {Voice[]} the oldest first */
    this.voices = [];
    /** @type {Voice | undefined} */
    this.music = undefined;
    this.isPaused = false;
    this.isAwakened = false;
    this.limiter = new DynamicsCompressorNode(context, {threshold: -1, knee: 0, ratio: 20, attack: 0, release: 0.2});
    const master = context.createGain();
    this.limiter.connect(master).connect(context.destination);
    this.volume = new Ramp(master.gain, 1);
  }

  /** A browser keeps silent until a click or a key. Its clock stands still till then, so the music just waits. */
  awaken() {
    this.isAwakened = true;
    if (!this.isPaused && this.context.state !== 'running')
      this.context.resume();
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    this.isPaused = isPaused;
    if (isPaused)
      this.context.suspend();
    else
      this.context.resume();
  }

  /** @param {number} gain */
  setVolume(gain) {
    this.volume.steer(gain, this.context.currentTime, 0);
  }

  /**
   * @param {Cue} cue
   * @param {number} volume
   * @returns {Voice | undefined}
   */
  start(cue, volume) {
    const buffer = this.sounds[cue.sound];
    if (!buffer)
      return undefined;
    const source = new AudioBufferSourceNode(this.context, {buffer}), gain = this.context.createGain();
    const voice = {source, cue, volume: new Ramp(gain.gain, volume), pitch: new Ramp(source.playbackRate, cue.pitch)};
    source.connect(gain).connect(this.limiter);
    source.onended = () => {
      gain.disconnect();
      this.voices = this.voices.filter(other => other !== voice);
      this.music = this.music === voice ? undefined : this.music;
    };
    source.start();
    return voice;
  }

  /**
   * @param {Voice | undefined} voice
   * @param {number} seconds
   */
  end(voice, seconds) {
    const now = this.context.currentTime, fade = this.context.state === 'running' ? seconds : 0;
    if (voice) {
      voice.volume.steer(0, now, fade);
      voice.source.stop(now + Math.max(fade, SHORTEST_FADE));
    }
  }

  /** @param {Cue} cue */
  playSound(cue) {
    // Sounds from before the first click would all come at once.
    if (this.context.state !== 'running' && !this.isAwakened)
      return;
    const twin = this.voices.find(
      ({cue: other}) => other.sound === cue.sound && other.frame === cue.frame && other.pitch === cue.pitch);
    if (twin) {
      twin.volume.steer(Math.max(twin.volume.target, cue.volume), this.context.currentTime, 0);
      return;
    }
    const voice = this.start(cue, cue.volume);
    if (voice && this.voices.push(voice) > MOST_VOICES)
      this.end(this.voices.shift(), 0);
  }

  /** @param {Cue} cue */
  playMusic(cue) {
    if (!this.music || this.music.cue.sound !== cue.sound) {
      this.end(this.music, cue.seconds);
      this.music = this.start(cue, 0);
    }
    if (this.music)
      this.music.source.loop = cue.loops;
    this.setMusic(cue);
  }

  /** @param {Cue} cue */
  setMusic(cue) {
    if (this.music) {
      this.music.volume.steer(cue.volume, this.context.currentTime, cue.seconds);
      this.music.pitch.steer(cue.pitch, this.context.currentTime, cue.seconds);
    }
  }

  /** @param {Cue} cue */
  cue(cue) {
    if (cue.kind === CueKind.PLAY_SOUND) {
      this.playSound(cue);
    } else if (cue.kind === CueKind.STOP_SOUNDS) {
      this.voices.splice(0).forEach(voice => this.end(voice, cue.seconds));
    } else if (cue.kind === CueKind.PLAY_MUSIC) {
      this.playMusic(cue);
    } else if (cue.kind === CueKind.SET_MUSIC) {
      this.setMusic(cue);
    } else if (cue.kind === CueKind.STOP_MUSIC) {
      this.end(this.music, cue.seconds);
      this.music = undefined;
    }
  }
}
