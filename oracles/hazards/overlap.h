/* overlap.h: the rules of cfg-word-overlap. Each write of the shared file is judged against the earlier ones to its
 * word, in its own bank and kernel. Private to the watch, in which it keeps its state. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_OVERLAP_H
#define LLKFUZZ_ORACLES_HAZARDS_OVERLAP_H

#include "oracles/hazards/watch.h"

/* A field that its own thread set, and then cleared by writing the whole word. That matters if a unit reads it, or
 * if the op ends without setting it again. */
struct wiped_field {
    const struct field *field;
    uint32_t setter, wiper; /* positions in the write log */
};

/* These are the write log's latest. */
void overlap_see_write(struct watch *watch, const struct write *write, const struct clock *clock);
void overlap_see_work(struct watch *watch, const struct logged_work *work);
/* The thread has asked a unit for a mode that the model lacks, perhaps by wiping a field. */
void overlap_see_gap(struct watch *watch, enum thread thread);
/* After a kernel that finished. The set has a bit for each step that left out its uninit. */
void overlap_see_end(struct watch *watch, unsigned steps_without_uninit);

#endif
