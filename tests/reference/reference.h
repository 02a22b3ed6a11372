/* The text of docs/reference.md, made from the descriptors and the stock shortcuts. */
#pragma once

char *fg_reference_new(void);
