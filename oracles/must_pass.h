/* must_pass.h: one op's page of a chip's sign-off. It lists the rules whose breach must be tried and, for each rule
 * that leaves configurations unspecified, where each thread refuses them today. It also keeps cases that several of a
 * thread's functions refuse. A list lives in the arena that it was read or made in. */
#ifndef LLKFUZZ_ORACLES_MUST_PASS_H
#define LLKFUZZ_ORACLES_MUST_PASS_H

#include "generators/region.h"
#include "oracles/validity.h"

struct refusal_case {
    struct config config;
    const char *const *functions[THREAD_COUNT]; /* each ended by NULL; or NULL */
};

struct must_pass {
    struct must_pass_entry {
        bool recorded;
        struct region fires[THREAD_COUNT];
    } entries[CONSTRAINTS_MAX];          /* by use */
    const struct refusal_case *refusals; /* none for a release before the one that they were recorded on */
    size_t refusal_count;
    const char *dropped; /* a rule that the list demands and that the op no longer tries, or NULL */
};

/* A missing file is an empty list. */
bool must_pass_read(const char *path, const struct validity *validity, const char *release, struct arena *arena,
                    struct must_pass *list, struct error *error);
/* Whether the document was recorded on a release after this one. */
bool must_pass_is_of_later_release(const struct node *root, const char *release);
void must_pass_format(const struct must_pass *list, const struct validity *validity, const char *release,
                      struct text *text);
/* The threads that the entry says refuse the configuration. */
unsigned must_pass_fired(const struct must_pass_entry *entry, const struct config *config);

#endif
