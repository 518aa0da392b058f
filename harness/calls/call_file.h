/* call_file.h: a case whose subjects are op calls (docs/ops.md): a reproducer, a user's own, or a corpus, in which each
 * call also has the kernel sources that it launches. The lists are stb_ds arrays, and the rest lies in an arena. */
#ifndef LLKFUZZ_HARNESS_CALLS_CALL_FILE_H
#define LLKFUZZ_HARNESS_CALLS_CALL_FILE_H

#include "base/chip.h"
#include "base/yaml.h"
#include "generators/calls/value.h"

struct listed_call {
    struct value call;
    const struct node *node; /* NULL unless it was read */
    unsigned chips;
    bool is_judged;           /* its values were, when it was recorded */
    const char *const *files; /* of the tree */
    size_t file_count;
};

bool listed_call_has_file(const struct listed_call *call, const char *file);

/* These append to `*calls`. A folder stands for the files in it, and one that is not there for none. */
bool call_file_read(const struct node *root, struct arena *arena, struct listed_call **calls, struct error *error);
bool call_file_read_folder(const char *folder, struct arena *arena, struct listed_call **calls, struct error *error);

/* Those of the calls that are for the chip. `comment` may be NULL. */
void call_file_format(const struct listed_call *calls, size_t count, enum chip chip, const char *comment,
                      struct text *text);

/* Keeps few calls that still judge every op, and launch every file twice over if they can. */
void call_file_minimize(struct listed_call **calls);

#endif
