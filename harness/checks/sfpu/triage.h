/* triage.h: violations of SFPU functions on their way to findings. All forms of one function share a finding for each
 * rule. A triage borrows the violations. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SFPU_TRIAGE_H
#define LLKFUZZ_HARNESS_CHECKS_SFPU_TRIAGE_H

#include "harness/checks/sfpu/batch.h"
#include "harness/runner/triage.h"

struct sfpu_triage {
    struct triage triage;
    const struct space *space; /* of the latest violation's function */
    struct sfpu_member {
        size_t group;
        struct config config;
    } * members; /* stb_ds array, with --suggest-waivers */
};

/* It must not move afterwards. Report its first member as any other. */
void sfpu_triage_init(struct sfpu_triage *triage, const struct session *session);
void sfpu_triage_add(struct sfpu_triage *triage, const struct sfpu_violation *violation);
void sfpu_triage_free(struct sfpu_triage *triage);

#endif
