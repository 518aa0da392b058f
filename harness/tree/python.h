/* python.h: Pythons of llkfuzz's own, in the cache, for commands that run Tenstorrent's Python code. ttnn has wheels
 * for few versions of Python, and PyPI's torch brings gigabytes of CUDA, so the interpreter and torch come from
 * conda-forge, once. Each set of further packages is a virtual environment on top of that. */
#ifndef LLKFUZZ_HARNESS_TREE_PYTHON_H
#define LLKFUZZ_HARNESS_TREE_PYTHON_H

#include "base/memory.h"

struct python_request {
    const char *name;                /* of its folder */
    const char *const *requirements; /* for pip, ended by NULL. It is made again if they change */
    /* Told of a download. May be NULL. */
    void (*announce)(void *context, const char *message);
    void *context;
};

/* `*program` is the interpreter, and lies in the arena. */
bool python_get(const struct python_request *request, struct arena *arena, const char **program, struct error *error);

#endif
