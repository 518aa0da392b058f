/* owned.h: what the kernels of a recorded launch own (oracles/memory/map.h), from what the host wrote for the launch
 * and what it told of its buffers; and which bytes of that hold nothing yet. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_OWNED_H
#define LLKFUZZ_HARNESS_CAPTURE_OWNED_H

#include "harness/capture/contents.h"
#include "harness/capture/launch.h"

/* Of one launch, over all its trials. It starts all zero. */
struct owned_record {
    bool is_marked;
    bool met_unchecked;         /* a kernel touched memory that may be a tensor's, and the tensors are not known */
    bool has_unjudged_output;   /* one holds unwritten data, which may or may not be its padding */
    bool has_unwritten_outputs; /* their elements do */
    bool has_spoilt_outputs;    /* they may hold what is marked so, for a cause that has been reported or stated */
};

/* Fills in the launch's map. It must have its regions (regions.h). */
void owned_map(struct capture_launch *launch, struct contents *contents);
/* Marks as unwritten, in the contents' memory: the launch's circular buffers and scratchpads, the buffers that are new,
 * and the padding of row-major inputs. Only the first call for a launch does so. */
void owned_mark_unwritten(struct owned_record *record, const struct capture_launch *launch, struct contents *contents);
void owned_note_trial(struct owned_record *record, const struct noc_trial *trial);
/* Takes those marks from the tensors of a launch that was left out or did not end, or whose outputs have been reported:
 * the launches that follow are not to blame for them. */
void owned_excuse_tensors(struct contents *contents);
/* Likewise from the tensors that an op has returned. True if any of their elements had such a mark, or may have had. */
bool owned_excuse_returned(struct contents *contents);

#endif
