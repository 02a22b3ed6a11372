/* Read by lua.h. It takes files, the locale, the clock, addresses and the C library's mathematics out of Lua,
 * and lets its libraries count their work. */
#pragma once

#include "engine/maths.h"
#include "engine/words.h"

#include <stdio.h>

struct lua_State;

/* Both count toward the running handler's limit. The first raises the error at once, and the second leaves
 * that to the next instruction hook. */
void fg_lua_spend(struct lua_State *lua, uint64_t instructions);
void fg_lua_charge(struct lua_State *lua, uint64_t instructions);

/* Counts up with each table, function and instance that is made. */
uint32_t fg_lua_serial(const void *object);

/* snprintf() of one value. */
int fg_lua_format(char *buffer, size_t size, const char *format, ...);
double fg_lua_scan_number(const char *text, char **end);

#if defined(LUA_CORE) || defined(LUA_LIB)

#include <ctype.h>
#include <locale.h>
#include <math.h>
#include <string.h>
#include <time.h>

#define luai_makeseed(lua) 0U
#define l_randomizePivot() 0U
#define time(unused) 0
#define fopen(path, mode) NULL
#define freopen(path, mode, file) NULL

#undef l_sprintf
#define l_sprintf fg_lua_format
#undef lua_str2number
#define lua_str2number fg_lua_scan_number
#undef lua_strx2number
#undef lua_number2strx
#undef lua_getlocaledecpoint
#define lua_getlocaledecpoint() '.'
#define strcoll strcmp

/* It would depend on the size of a pointer, and with it the moments at which garbage is collected. */
#undef LUAL_BUFFERSIZE
#define LUAL_BUFFERSIZE 1024

#define FG_ASCII_ONLY(function, c, otherwise) ((c) < 128 ? (function)(c) : (otherwise))
#undef isalpha
#undef isalnum
#undef iscntrl
#undef isgraph
#undef islower
#undef ispunct
#undef isspace
#undef isupper
#undef tolower
#undef toupper
#define isalpha(c) FG_ASCII_ONLY(isalpha, c, 0)
#define isalnum(c) FG_ASCII_ONLY(isalnum, c, 0)
#define iscntrl(c) FG_ASCII_ONLY(iscntrl, c, 0)
#define isgraph(c) FG_ASCII_ONLY(isgraph, c, 0)
#define islower(c) FG_ASCII_ONLY(islower, c, 0)
#define ispunct(c) FG_ASCII_ONLY(ispunct, c, 0)
#define isspace(c) FG_ASCII_ONLY(isspace, c, 0)
#define isupper(c) FG_ASCII_ONLY(isupper, c, 0)
#define tolower(c) ((c) >= 'A' && (c) <= 'Z' ? (c) + ('a' - 'A') : (c))
#define toupper(c) ((c) >= 'a' && (c) <= 'z' ? (c) - ('a' - 'A') : (c))

#define FG_RADIAN 57.295779513082320877
#define sin(angle) fg_sin((angle)*FG_RADIAN)
#define cos(angle) fg_cos((angle)*FG_RADIAN)
#define tan(angle) (sin(angle) / cos(angle))
#define atan2(y, x) (fg_atan2(y, x) / FG_RADIAN)
#define asin(x) atan2(x, sqrt((1 - (x)) * (1 + (x))))
#define acos(x) atan2(sqrt((1 - (x)) * (1 + (x))), x)
#define exp fg_exp
#define pow fg_pow
#define log fg_log
#define log2 fg_log2
#define log10 fg_log10

#endif
