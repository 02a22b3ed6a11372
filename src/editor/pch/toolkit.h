/* Precompiled in the sanitized build, where reading GTK takes longer than the code itself. */
#include <adwaita.h>
