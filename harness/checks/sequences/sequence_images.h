/* sequence_images.h: the compiled code with which one chip runs sequences of ops, all with asserts off. The ops that
 * can share a kernel share one combined image for each thread, built without any driver that does not compile; every
 * other op has images of its own. Say which steps are wanted, and build once. It borrows the session, and belongs to
 * one host thread at a time. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_SEQUENCE_IMAGES_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_SEQUENCE_IMAGES_H

#include "generators/sequence.h"
#include "harness/ops/op_runner.h"

/* generators/kernels/sequences/program.h has the same layout. */
struct guest_program {
    uint32_t step, phase, count;
    struct guest_step {
        uint32_t variant, boundary, skips_uninit, args[AXES_MAX];
    } steps[SEQUENCE_STEPS_MAX];
};

struct combined_variant {
    struct op_runner *op_runner;
    struct config config;
    uint32_t index; /* in the image */
    struct variant_build build;
};

struct combined_image {
    struct {
        uint64_t key;
        struct combined_variant value;
    } * variants; /* stb_ds map */
    struct driver_build build;
    struct binary *binary; /* NULL if nothing was built */
    struct image image;    /* the binary's, with data that can be written */
    uint8_t *data;
    uint32_t program_offset; /* of the guest_program in that data */
    struct hart_code *program;
    struct arena arena;
};

enum { COMBINED_THREADS = THREAD_PACK + 1 };

struct sequence_images {
    const struct session *session;
    struct chip_facts facts;
    bool with_variables;           /* set it before anything is wanted */
    struct op_runner **op_runners; /* stb_ds array */
    struct combined_image images[COMBINED_THREADS];
    struct sequence_images *release; /* once built: the same on the pinned release, if that differs; else NULL */
};

struct sequence_images *sequence_images_new(const struct session *session, const struct chip_facts *facts);
void sequence_images_free(struct sequence_images *image_set);

/* The image set's own op runner for the op, whose constraints the steps must have. */
struct op_runner *sequence_images_op_runner(struct sequence_images *image_set, const struct op *op);
void sequence_images_want(struct sequence_images *image_set, const struct op_step *step);

/* One compilation. Several may run at once. */
struct sequence_build {
    struct sequence_images *image_set;
    struct op_runner *op_runner; /* NULL for a combined image */
    enum thread thread;
};

/* Appends to the stb_ds array. The images may be NULL. */
void sequence_images_list_builds(struct sequence_images *image_set, struct sequence_build **builds);
/* A driver that does not compile is no error. */
bool sequence_images_build_one(const struct sequence_build *build, struct error *error);
/* Once all are built: sets `release`, which is then to be built likewise. */
bool sequence_images_want_release(struct sequence_images *image_set, struct error *error);
/* All of these steps, for a caller that is no campaign. */
bool sequence_images_build(struct sequence_images *const *image_sets, size_t count, unsigned jobs, struct error *error);
/* Built images, opened again for another host thread. The copy borrows from the original. NULL on error. */
struct sequence_images *sequence_images_copy(const struct sequence_images *image_set, struct error *error);

/* NULL if one of the step's threads was never wanted with these constants. Otherwise the compiler's verdict on a
 * thread that is not built or, if all are, on any. */
const struct variant_build *sequence_images_status(struct sequence_images *image_set, const struct op_step *step);
/* For a combined op that is built. */
uint32_t sequence_images_variant(struct sequence_images *image_set, const struct op_step *step, enum thread thread);
/* Adds what has run of each image. */
void sequence_images_add_coverage(const struct sequence_images *image_set, struct coverage *coverage);
/* Whether --changed picks any of the images. */
bool sequence_images_is_touched(const struct sequence_images *image_set);

#endif
