/* Precompiled, because reading GTK takes longer than the code itself. */
#include <adwaita.h>
