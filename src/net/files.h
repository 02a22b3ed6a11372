/* Fetches the files that a host's bill names, and makes a whole cartridge of them. */
#pragma once

#include "net/wire/visit.h"

#include <libsoup/soup.h>

typedef struct FgFetcher FgFetcher;

/* `cartridge` is NULL if the files pass the limits. */
typedef void (*FgFetchedFunc)(void *data, GBytes *cartridge);

FgFetcher *fg_fetcher_new(SoupSession *session, const char *address, FgFetchedFunc fetched, void *data);
void fg_fetcher_free(FgFetcher *fetcher);

/* `outline` is the bytes of an FgBill. It gives up the last one, and fetches only what it does not have yet.
 * A file that cannot be had is asked for again, for as long as the bill stands. */
void fg_fetcher_fetch(FgFetcher *fetcher, GBytes *outline, const char *ticket);
void fg_fetcher_give_up(FgFetcher *fetcher);
