/* story.h: picks out of a trial the events that explain one trouble, and puts them in an order that shows it. */
#ifndef LLKFUZZ_HARNESS_NOC_STORY_H
#define LLKFUZZ_HARNESS_NOC_STORY_H

#include "harness/noc/names.h"
#include "reports/noc_story.h"

/* Free the two lists. The strings are the namer's. */
struct noc_story noc_story_tell(const struct namer *namer, const struct noc_trouble *trouble);

#endif
