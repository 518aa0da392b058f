/* listing.h: the ops, rules and assert sites as text, for `list` and `explain`. `chips` is a set; 0 means all. */
#ifndef LLKFUZZ_HARNESS_CLI_LISTING_H
#define LLKFUZZ_HARNESS_CLI_LISTING_H

#include "base/text.h"
#include "harness/tree/tree.h"

void listing_ops(unsigned chips, bool with_axes, struct text *text);
void listing_rules(unsigned chips, struct text *text);
bool listing_sites(const struct tree *tree, unsigned chips, struct text *text, struct error *error);
/* The id may be in any letter case. */
bool listing_explain(const char *id, struct text *text, struct error *error);

#endif
