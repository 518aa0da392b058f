/* stage.h: the images with which one chip runs sequences, all with asserts off. The ops that can share a kernel share
 * one image for each thread, built without any driver that does not compile; every other op has its rig's. Say which
 * steps are wanted, and build once. A stage borrows the session, and belongs to one host thread at a time. */
#ifndef LLKFUZZ_HARNESS_SEQUENCES_STAGE_H
#define LLKFUZZ_HARNESS_SEQUENCES_STAGE_H

#include "generators/sequence.h"
#include "harness/rig.h"

/* generators/kernels/sequences/program.h has the same layout. */
struct guest_program {
    uint32_t step, phase, count;
    struct guest_step {
        uint32_t variant, joint, skips_uninit, args[AXES_MAX];
    } steps[SEQUENCE_STEPS_MAX];
};

struct woven_variant {
    struct rig *rig;
    struct config config;
    uint32_t index; /* in the image */
    struct variant_build build;
};

struct woven_image {
    struct {
        uint64_t key;
        struct woven_variant value;
    } * variants; /* stb_ds map */
    struct driver_build build;
    struct binary *binary; /* NULL if nothing was built */
    struct image image;    /* the binary's, with data that can be written */
    uint8_t *data;
    uint32_t program_offset; /* of the guest_program in that data */
    struct compute_program *program;
    struct arena arena;
};

enum { WOVEN_THREADS = THREAD_PACK + 1 };

struct stage {
    const struct session *session;
    struct chip_facts facts;
    bool with_variables; /* set it before anything is wanted */
    struct rig **rigs;   /* stb_ds array */
    struct woven_image images[WOVEN_THREADS];
    struct stage *release; /* once built: the same on the pinned release, if that differs; else NULL */
};

struct stage *stage_new(const struct session *session, const struct chip_facts *facts);
void stage_free(struct stage *stage);

/* The stage's own rig for the op, whose constraints the steps must have. */
struct rig *stage_rig(struct stage *stage, const struct op *op);
void stage_want(struct stage *stage, const struct op_step *step);
/* Builds several stages at once. A driver that does not compile is no error. */
bool stages_build(struct stage *const *stages, size_t count, unsigned jobs, struct error *error);

/* NULL if one of the step's threads was never wanted with these constants. Otherwise the compiler's verdict on a
 * thread that is not built or, if all are, on any. */
const struct variant_build *stage_status(struct stage *stage, const struct op_step *step);
/* For a woven op that is built. */
uint32_t stage_variant(struct stage *stage, const struct op_step *step, enum thread thread);
/* Adds what has run of each image. */
void stage_cover(const struct stage *stage, struct coverage *coverage);
/* Whether --changed picks any of the images. */
bool stage_is_touched(const struct stage *stage);

#endif
