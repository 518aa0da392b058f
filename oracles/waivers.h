/* waivers.h: known faults, each with a reason, a place where it is tracked, and covers that name its findings as
 * narrowly as they can. A cover is matched against each failing case before findings are grouped, so that an old fault
 * cannot absorb a new one. Once read, waivers may be shared between host threads. `struct waivers w = {0}` is empty. */
#ifndef LLKFUZZ_ORACLES_WAIVERS_H
#define LLKFUZZ_ORACLES_WAIVERS_H

#include <stdatomic.h>

#include "base/yaml.h"
#include "oracles/finding.h"

/* What tells one finding from another, before any id is made of it. Strings that do not apply are NULL. */
struct cause {
    enum chip chip;
    enum verdict verdict;
    const char *rule, *function, *thread, *class;
};

bool cause_equals(const struct cause *a, const struct cause *b);

/* A field that the file leaves out is NULL, or 0 for the chips, and matches anything. */
struct cover {
    const char *reason, *tracked;
    const struct node *node;
    unsigned chips;
    enum verdict verdict;
    const char *rule, *function, *thread, *class, *id;
    const char *kernel;        /* a file in the finding's stack. Only a program or a script runs one */
    const struct node *ops;    /* names */
    const struct node *where;  /* a region of each op's configurations */
    const struct node *calls;  /* patterns of the names of ttnn's ops, one of which was called */
    const struct node *having; /* traits of that call (generators/calls/traits.h), all of which it has */
    bool is_pinned;            /* it holds a case only if the pinned release fails that case in the same way */
    bool fuzz_only;            /* a sign-off does not generate what it covers */
    atomic_uint matched;       /* the chips on which it has covered a failing case */
    atomic_uint too_wide;      /* the chips on which it also holds a case that does not fail */
};

struct waivers {
    struct cover **covers; /* stb_ds array */
    size_t shipped_count;  /* so many of the first came with llkfuzz */
    struct arena arena;
};

/* Adds a file's waivers, or those of each .yaml file in a folder. */
bool waivers_read(struct waivers *waivers, const char *path, struct error *error);
void waivers_free(struct waivers *waivers);

/* Whether the cover is about the finding with this cause and id, whichever of its cases it holds. `finding` is needed
 * only by a cover that names a kernel, and may be NULL. */
bool cover_names(const struct cover *cover, const struct cause *cause, const char *id, const struct finding *finding);
/* Among those of its detail "traits", which has this between them. */
#define COVER_TRAIT_SEPARATOR ";"
bool finding_has_trait(const struct finding *finding, const char *trait);
bool cover_has_op(const struct cover *cover, const char *op);

/* The lines of a cover that names the cause in `op`, as an item of `covers`. A `where` may follow them. */
void cover_format(const struct cause *cause, const char *id, const char *op, struct text *text);
/* The same for a finding that has no op or configuration. */
void cover_format_finding(const struct finding *finding, struct text *text);

#endif
