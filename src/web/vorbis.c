/* Decodes Ogg Vorbis for the browsers that cannot, as Safari could not before version 18.4. */
#include "web/page.h"

#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#include <stb/stb_vorbis.h>

/* Gives samples to free, one for each channel in turn, or NULL. `shape` gets the frames, channels and rate.
 */
short *FG_FOR_PAGE(decodeVorbis)(const uint8_t *bytes, int size, int shape[3]) {
  short *samples = NULL;
  shape[0] = stb_vorbis_decode_memory(bytes, size, &shape[1], &shape[2], &samples);
  return samples;
}
