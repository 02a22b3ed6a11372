#include "sound/score.h"

#include "sound/synth.h"

#include <gio/gio.h>
#include <math.h>

static const double MUSIC_PEAK = 0.75, EFFECT_PEAK = 0.5, SOFT = 0.45, HELD_SHARE = 0.94;

typedef struct {
  int root, third; /* a pitch class, and semitones above it */
} Chord;

typedef struct {
  double tempo, beats, once_seconds;
  guint key;      /* a bit for each pitch class */
  GArray *chords; /* one for each bar */
  FgTrack *mix;
  FgRecipe voice;
  GString *bars; /* of the part being read */
} Score;

static gboolean fail(GError **error, const char *problem, const char *text) {
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "“%s” %s", text, problem);
  return FALSE;
}

static GStrv split(const char *text, const char *separator) {
  g_autofree char *stripped = g_strstrip(g_strdup(text));
  return g_regex_split_simple(separator, stripped, 0, 0);
}

/* Semitones above C, or -2 if the text starts with no note. */
static int read_letter(const char **text) {
  static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
  if (**text < 'A' || **text > 'G')
    return -2;
  int letter = semitones[*(*text)++ - 'A'], shift = (**text == '#') - (**text == 'b');
  *text += shift != 0;
  return letter + shift;
}

static double bar_seconds(const Score *score) {
  return score->beats * 60 / score->tempo;
}

static double whole_seconds(const Score *score) {
  return score->once_seconds > 0 ? score->once_seconds : score->chords->len * bar_seconds(score);
}

/* Tone 0 is the first root from `lowest` up, 1 its third, 2 its fifth, and 3 the root again. */
static int chord_tone(Chord chord, int tone, int lowest) {
  return lowest + (chord.root + 120 - lowest) % 12 + tone / 3 * 12 + (int[]){0, chord.third, 7}[tone % 3];
}

static gboolean fits(const Score *score, Chord chord, int note) {
  int above_root = (note + 12 - chord.root) % 12;
  return (score->key >> note % 12 & 1) || above_root == 0 || above_root == chord.third || above_root == 7;
}

static gboolean play_step(const Score *score, FgTrack *track, const char *step, Chord chord, double start,
                          double seconds, GError **error) {
  FgRecipe note = score->voice;
  int lowest = (int)note.pitch, pitches[3] = {lowest}, count = 1;
  const char *octave = step;
  int letter = read_letter(&octave);
  gboolean is_drum = g_str_equal(step, "x") || g_str_equal(step, "o");
  if (letter > -2 && g_ascii_isdigit(*octave) && !octave[1]) {
    pitches[0] = 12 * (*octave - '0' + 1) + letter;
    if (!fits(score, chord, pitches[0]))
      return fail(error, "is out of key", step);
  } else if (g_str_equal(step, "c")) {
    for (count = 0; count < 3; count++)
      pitches[count] = lowest + (chord_tone(chord, count, lowest) - lowest) % 12;
  } else if (*step >= '1' && *step <= '9' && !step[1]) {
    pitches[0] = chord_tone(chord, *step - '1', lowest);
  } else if (!is_drum) {
    return fail(error, "is not a step", step);
  }
  note.length = is_drum ? note.length : MAX(note.length, seconds * HELD_SHARE);
  note.volume = *step == 'o' ? SOFT : 1;
  for (int i = 0; i < count; i++) {
    note.pitch = pitches[i];
    fg_track_add_note(track, &note, start);
  }
  return TRUE;
}

static gboolean play_bar(const Score *score, FgTrack *track, const char *text, guint bar, GError **error) {
  g_auto(GStrv) steps = split(text, " +");
  guint count = g_strv_length(steps);
  for (guint i = 0, held = 1; i < count; i += held) {
    for (held = 1; i + held < count && g_str_equal(steps[i + held], "-");)
      held++;
    double step_seconds = bar_seconds(score) / count;
    if (!g_str_equal(steps[i], ".") &&
        !play_step(score, track, steps[i], g_array_index(score->chords, Chord, bar),
                   (bar * count + i) * step_seconds, held * step_seconds, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean finish_part(Score *score, GError **error) {
  if (score->bars->len == 0)
    return TRUE;
  g_auto(GStrv) bars = split(score->bars->str + 1, "\\|");
  guint count = g_strv_length(bars);
  if (count == 0 || score->chords->len == 0 || score->chords->len % count != 0)
    return fail(error, "does not fill the chords a whole number of times", score->bars->str + 1);
  g_autoptr(FgTrack) track = fg_track_new(whole_seconds(score));
  for (guint bar = 0; bar < score->chords->len; bar++) {
    guint written = bar % count;
    while (written > 0 && strchr(bars[written], '%'))
      written--;
    if (!play_bar(score, track, bars[written], bar, error))
      return FALSE;
  }
  score->mix = score->mix ? score->mix : fg_track_new(whole_seconds(score));
  fg_track_mix(score->mix, track, &score->voice, 0.75 * 60 / score->tempo);
  g_string_truncate(score->bars, 0);
  return TRUE;
}

static gboolean read_harmony(Score *score, const char *text, gboolean is_key, GError **error) {
  g_auto(GStrv) names = split(text, "[ |]+");
  for (char **name = names; *name; name++) {
    const char *rest = *name;
    int letter = read_letter(&rest);
    Chord chord = {(letter + 12) % 12, *rest == 'm' ? 3 : 4};
    if (letter == -2 || rest[*rest == 'm'])
      return fail(error, "is not a note or chord", *name);
    if (is_key)
      score->key |= 1U << chord.root;
    else
      g_array_append_val(score->chords, chord);
  }
  return TRUE;
}

static gboolean read_line(Score *score, const char *line, GError **error) {
  if (*line == ' ')
    g_string_append_printf(score->bars, "|%s", line);
  if (*line == ' ' || *line == '#' || !*line)
    return TRUE;
  g_autofree char *word = g_strndup(line, strcspn(line, " "));
  const char *rest = line + strlen(word);
  if (g_str_equal(word, "part"))
    return finish_part(score, error) &&
           (fg_recipe_parse(rest, &score->voice) || fail(error, "is not a recipe", rest));
  if (g_str_equal(word, "key") || g_str_equal(word, "chords"))
    return read_harmony(score, rest, g_str_equal(word, "key"), error);
  double *number = g_str_equal(word, "tempo")   ? &score->tempo
                   : g_str_equal(word, "beats") ? &score->beats
                   : g_str_equal(word, "once")  ? &score->once_seconds
                                                : NULL;
  if (number)
    *number = g_ascii_strtod(rest, NULL);
  return (number && *number > 0) || fail(error, "is not a setting", line);
}

FgSound *fg_score_render(const char *text, GError **error) {
  g_autoptr(GArray) chords = g_array_new(FALSE, FALSE, sizeof(Chord));
  g_autoptr(GString) bars = g_string_new(NULL);
  Score score = {.tempo = 120, .beats = 4, .chords = chords, .bars = bars};
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  gboolean is_good = TRUE;
  for (char **line = lines; *line && is_good; line++)
    is_good = read_line(&score, *line, error);
  is_good = is_good && finish_part(&score, error) && (score.mix || fail(error, "is missing", "part"));
  g_autoptr(FgTrack) mix = score.mix;
  return is_good ? fg_track_to_sound(mix, score.once_seconds > 0 ? EFFECT_PEAK : MUSIC_PEAK) : NULL;
}
