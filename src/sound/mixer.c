#include "sound/mixer.h"

#include <math.h>

/* No level changes faster than in this many seconds, since a sudden step is heard as a click. */
#define SHORTEST_FADE 0.005
/* How much of the way back to full volume the limiter goes in one sample: most of it in a fifth of a second.
 */
#define RECOVERY 0.0002F

/* Voices that are fading out take the places beyond FG_MAX_VOICES. */
enum { PLACES = 2 * FG_MAX_VOICES };

typedef struct {
  double now, target;
  guint steps; /* samples until it is there */
} Ramp;

typedef struct {
  FgSound *sound; /* NULL in a free place */
  double position;
  Ramp volume, pitch;
  guint64 order;
  uint32_t frame;
  bool is_music, loops, is_ending;
} Voice;

struct FgMixer {
  GMutex lock;
  Voice voices[PLACES];
  guint64 started;
  bool paused;
  Ramp master, volume;
  float limit;
};

static void ramp_to(Ramp *ramp, double target, double seconds) {
  ramp->target = target;
  ramp->steps = (guint)(MAX(seconds, SHORTEST_FADE) * FG_MIXER_RATE);
}

static double ramp_step(Ramp *ramp) {
  if (ramp->steps)
    ramp->now += (ramp->target - ramp->now) / ramp->steps--;
  return ramp->now;
}

static void silence(Voice *voice) {
  fg_sound_unref(voice->sound);
  *voice = (Voice){0};
}

#define EACH_VOICE(voice, mixer)                                                                             \
  for (Voice * (voice) = (mixer)->voices; (voice) < (mixer)->voices + PLACES; (voice)++)

FgMixer *fg_mixer_new(void) {
  FgMixer *mixer = g_new0(FgMixer, 1);
  g_mutex_init(&mixer->lock);
  mixer->master.now = mixer->volume.now = mixer->limit = 1;
  return mixer;
}

void fg_mixer_free(FgMixer *mixer) {
  EACH_VOICE(voice, mixer)
  silence(voice);
  g_mutex_clear(&mixer->lock);
  g_free(mixer);
}

/* Cues */

/* A fade that is under way is never made longer. */
static void end(Voice *voice, double seconds) {
  if (voice->position == 0)
    silence(voice);
  else if (!voice->is_ending || seconds * FG_MIXER_RATE < voice->volume.steps)
    ramp_to(&voice->volume, 0, seconds);
  voice->is_ending = voice->sound != NULL;
}

static void end_all(FgMixer *mixer, bool music, double seconds) {
  EACH_VOICE(voice, mixer)
  if (voice->sound && voice->is_music == music)
    end(voice, seconds);
}

static Voice *start(FgMixer *mixer, const FgCue *cue, FgSound *sound) {
  Voice *place = NULL;
  EACH_VOICE(voice, mixer)
  if (!voice->sound || (voice->is_ending && (!place || voice->volume.now < place->volume.now)))
    place = voice;
  silence(place);
  *place = (Voice){fg_sound_ref(sound), 0, {cue->volume}, {cue->pitch}, ++mixer->started, cue->frame};
  return place;
}

static void play_sound(FgMixer *mixer, const FgCue *cue, FgSound *sound) {
  Voice *oldest = NULL;
  int count = 0;
  EACH_VOICE(voice, mixer) {
    if (!voice->sound || voice->is_music || voice->is_ending)
      continue;
    /* A hundred coins taken at once would be one coin, a hundred times as loud. */
    if (voice->sound == sound && voice->frame == cue->frame && voice->pitch.now == cue->pitch) {
      ramp_to(&voice->volume, MAX(MAX(voice->volume.now, voice->volume.target), cue->volume), 0);
      return;
    }
    count++;
    oldest = !oldest || voice->order < oldest->order ? voice : oldest;
  }
  if (count >= FG_MAX_VOICES)
    end(oldest, 0);
  start(mixer, cue, sound);
}

static Voice *find_music(FgMixer *mixer) {
  EACH_VOICE(voice, mixer)
  if (voice->is_music && !voice->is_ending)
    return voice;
  return NULL;
}

static void steer(Ramp *ramp, float target, float seconds) {
  if (target != FG_CUE_UNCHANGED && (target != ramp->target || !ramp->steps))
    ramp_to(ramp, target, seconds);
}

static void set_music(Voice *music, const FgCue *cue) {
  steer(&music->volume, cue->volume, cue->seconds);
  steer(&music->pitch, cue->pitch, cue->seconds);
}

static void play_music(FgMixer *mixer, const FgCue *cue, FgSound *sound) {
  Voice *music = find_music(mixer);
  if (!music || music->sound != sound) {
    end_all(mixer, true, cue->seconds);
    if (!sound)
      return;
    music = start(mixer, cue, sound);
    music->is_music = true;
    music->volume.now = 0;
  }
  music->loops = cue->loops;
  set_music(music, cue);
}

void fg_mixer_cue(FgMixer *mixer, const FgCue *cue, FgSound *sound) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mixer->lock);
  if (cue->kind == FG_CUE_PLAY_SOUND && sound && !mixer->paused)
    play_sound(mixer, cue, sound);
  else if (cue->kind == FG_CUE_PLAY_MUSIC)
    play_music(mixer, cue, sound);
  else if (cue->kind == FG_CUE_SET_MUSIC && find_music(mixer))
    set_music(find_music(mixer), cue);
  else if (cue->kind == FG_CUE_STOP_SOUNDS || cue->kind == FG_CUE_STOP_MUSIC)
    end_all(mixer, cue->kind == FG_CUE_STOP_MUSIC, cue->seconds);
}

void fg_mixer_set_paused(FgMixer *mixer, bool paused) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mixer->lock);
  mixer->paused = paused;
  ramp_to(&mixer->master, !paused, 0);
}

void fg_mixer_set_volume(FgMixer *mixer, double volume) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mixer->lock);
  ramp_to(&mixer->volume, volume, 0);
}

void fg_mixer_stop(FgMixer *mixer) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mixer->lock);
  EACH_VOICE(voice, mixer) {
    voice->volume.now *= mixer->master.now;
    end(voice, 0);
  }
  mixer->paused = false;
  mixer->master = (Ramp){1};
}

/* Samples */

static float sample_at(const Voice *voice, gssize frame, int channel) {
  const FgSound *sound = voice->sound;
  gssize frames = (gssize)sound->frames;
  if (frame < 0 || frame >= frames)
    frame = voice->loops ? (frame + frames) % frames : CLAMP(frame, 0, frames - 1);
  return sound->samples[frame * sound->channels + channel];
}

/* A Catmull-Rom curve through the four nearest samples. */
static float interpolate(const Voice *voice, int channel) {
  gssize at = (gssize)voice->position;
  float t = (float)(voice->position - (double)at);
  float a = sample_at(voice, at - 1, channel), b = sample_at(voice, at, channel);
  float c = sample_at(voice, at + 1, channel), d = sample_at(voice, at + 2, channel);
  return (b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 32768;
}

static void add_voice(Voice *voice, float *samples, size_t frames) {
  for (float *frame = samples; voice->sound && frame < samples + 2 * frames; frame += 2) {
    double length = (double)voice->sound->frames;
    double step = ramp_step(&voice->pitch) * voice->sound->rate / FG_MIXER_RATE;
    /* A file may be cut off in the middle of a wave. */
    double edge = voice->loops ? 1 : MIN(1, (length - voice->position) / (step * FG_MIXER_RATE / 1000));
    float volume = (float)(ramp_step(&voice->volume) * edge);
    float left = interpolate(voice, 0);
    frame[0] += left * volume;
    frame[1] += (voice->sound->channels == 2 ? interpolate(voice, 1) : left) * volume;
    voice->position += step;
    if (voice->position >= length && voice->loops)
      voice->position = fmod(voice->position, length);
    if (voice->position >= length || (voice->is_ending && !voice->volume.steps))
      silence(voice);
  }
}

/* Turns everything down just as far as the loudest sample needs, and slowly up again. */
static void limit(FgMixer *mixer, float *frame) {
  float master = (float)(ramp_step(&mixer->master) * ramp_step(&mixer->volume));
  float peak = MAX(fabsf(frame[0]), fabsf(frame[1]));
  mixer->limit += (1 - mixer->limit) * RECOVERY;
  if (peak * mixer->limit > 1)
    mixer->limit = 1 / peak;
  for (int channel = 0; channel < 2; channel++)
    frame[channel] = CLAMP(frame[channel] * mixer->limit * master, -1, 1);
}

void fg_mixer_render(FgMixer *mixer, float *samples, size_t frames) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mixer->lock);
  memset(samples, 0, 2 * frames * sizeof *samples);
  if (mixer->paused)
    frames = MIN(frames, mixer->master.steps);
  EACH_VOICE(voice, mixer)
  add_voice(voice, samples, frames);
  for (size_t i = 0; i < frames; i++)
    limit(mixer, samples + 2 * i);
}
