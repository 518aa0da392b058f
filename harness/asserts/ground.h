/* ground.h: what the asserts check knows of one chip of the tree before it runs anything. Once open it may be shared
 * between host threads. */
#ifndef LLKFUZZ_HARNESS_ASSERTS_GROUND_H
#define LLKFUZZ_HARNESS_ASSERTS_GROUND_H

#include "harness/asserts/trial.h"

struct ground {
    bool usable; /* if not, the report says why */
    struct chip_facts facts;
    struct sites sites;
};

/* A chip that the tree lacks, or whose memory map does not compile, is a gap and no error. */
bool ground_open(struct ground *ground, struct session *session, enum chip chip, struct error *error);
void ground_close(struct ground *ground);

/* Where the op's must-pass list is kept. */
const char *ground_must_pass_path(const struct rig *rig, struct arena *arena);
bool ground_read_must_pass(const struct rig *rig, struct arena *arena, struct must_pass *list, struct error *error);

/* Adds the status of every site to the report, and returns a phrase that counts them. */
const char *ground_report_sites(const struct ground *ground, const struct site_mark *marks, bool every_op,
                                struct report *report);

#endif
