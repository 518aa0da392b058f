/* stall.h: the rules of reconfig-stall. A write is judged against the work before it, and work against the writes that
 * it is not sure to see, so that it does not matter which of the two a run happened to put first. Private to the watch,
 * in which it keeps its state. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_STALL_H
#define LLKFUZZ_ORACLES_HAZARDS_STALL_H

#include "oracles/hazards/watch.h"

/* Any event but work, before the order has seen it. */
void stall_see_guard(struct watch *watch, const struct event *event, struct origin origin);
/* These come with the clock of whoever made them, and are the write log's latest. */
void stall_see_write(struct watch *watch, const struct write *write, const struct clock *clock);
void stall_see_work(struct watch *watch, const struct logged_work *work, const struct clock *clock);

#endif
