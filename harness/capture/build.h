/* build.h: how one processor's kernel is compiled, as a capture keeps it. The folder builds/N has the files that
 * tt-metal generated, and `build`, which lists them with the flags. Paths begin with tree/, or with case/ for the
 * user's own sources, of which the capture keeps copies in sources/. So no build names a place on the recording
 * machine's disk. The lists are stb_ds arrays, and the strings are borrowed. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_BUILD_H
#define LLKFUZZ_HARNESS_CAPTURE_BUILD_H

#include "harness/program/kernels.h"

#define BUILD_OWN "case/"

enum { BUILD_FILE_BYTES_MAX = 16 << 20 };

struct capture_build {
    const char *source; /* the kernel: "tree/ttnn/...", "case/...", or a generated file */
    const char **flags; /* each a -D, or -include and then a generated file */
    const char **includes;
    struct compile_file *files;
    const char *own; /* the absolute folder that case/ stands for */
    bool is_live;    /* it is being recorded, and so is the user's own */
};

/* Whether a generated file may have this name. */
bool capture_build_is_generated(const char *name);
void capture_build_free(struct capture_build *build);
bool capture_build_write(const struct capture_build *build, const char *capture, uint32_t number, struct error *error);
/* Fills an empty build from its `build` file, but for `own` and the contents of the files. */
bool capture_build_parse(struct capture_build *build, const struct node *root, struct arena *arena,
                         struct error *error);
/* `capture` is absolute. Free the build even if one of these two fails. */
bool capture_build_read(struct capture_build *build, const char *capture, uint32_t number, struct arena *arena,
                        struct error *error);

/* A recipe that is ready for kernel_build. */
struct kernel_recipe capture_build_recipe(const struct capture_build *build, const struct tree *tree, enum chip chip,
                                          enum processor processor, enum assert_mode mode, struct arena *arena);
/* Copies the user's own files that a recipe's build read into the capture, unless that is where they are. */
bool capture_build_keep_sources(const struct kernel_recipe *recipe, const char *capture, struct error *error);

#endif
