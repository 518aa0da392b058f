/* include_closure.h: the headers that a text can bring in, found by reading them and without the compiler: every branch
 * of an #if counts. The system's headers are left out. Names are as in a job. Private to harness/toolchain/. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_INCLUDE_CLOSURE_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_INCLUDE_CLOSURE_H

#include "harness/toolchain/run.h"

/* Fill in the run to have an empty one. */
struct include_closure {
    const struct run *run;
    struct reached_header {
        const char *key;                      /* tidy */
        const char *path;                     /* where it really is; NULL if it is generated */
        const struct compile_file *generated; /* or NULL */
        struct index_map words;               /* borrowed (sources.h) */
    } * headers;
    struct {
        const char *key, *value;
    } * searched;         /* where each header name was found in the run's folders, or NULL */
    const char **folders; /* those of the run's in which one was found, in no order */
};

void include_closure_free(struct include_closure *closure);

/* The job's generated file of this name, or its declarations in place of that; else NULL. */
const struct compile_file *include_closure_generated(const struct run *run, const char *name);
/* Where `includer` finds `header`, which begins with its " or <. NULL if it is the system's, or nowhere. */
const char *include_closure_find(struct include_closure *closure, const char *includer, const char *header);

/* Adds the file and all that it can include. False, with none added, if one is generated for this job alone or
 * may not be read (confine.h). */
bool include_closure_add(struct include_closure *closure, const char *name);
/* Keeps only the first `count` that were reached. */
void include_closure_cut(struct include_closure *closure, size_t count);
bool include_closure_has(struct include_closure *closure, const char *name);
/* Whether one of them has the word outside its comments. */
bool include_closure_mentions(const struct include_closure *closure, const char *word);

/* Whether `text` has the word anywhere. */
bool text_mentions(const char *text, const char *word);

#endif
