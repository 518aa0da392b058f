/* trace.h: the events of a Tensix coprocessor (base/event.h) as lines of text, for a person following a run. */
#ifndef LLKFUZZ_ARCH_TENSIX_TRACE_H
#define LLKFUZZ_ARCH_TENSIX_TRACE_H

#include "base/event.h"
#include "base/text.h"

/* Adds one line, with no newline: the thread, the guest pc, and what happened. */
void trace_add_event(struct text *line, enum chip chip, const struct event *event);

#endif
