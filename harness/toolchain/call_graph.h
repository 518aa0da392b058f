/* call_graph.h: which functions call which, in a source that does not build. It comes from GCC's dump of its own graph,
 * or from clang's intermediate code for the source with each static_assert turned into a call
 * (harness/guest/clang/call_graph.h). `struct call_graph graph = {0}` is empty. Private to harness/toolchain/. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_CALL_GRAPH_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_CALL_GRAPH_H

#include "harness/toolchain/diagnostics.h"
#include "harness/toolchain/toolchain.h"

struct call_graph {
    struct call_graph_function {
        const char *symbol;
        const char *spelling; /* as in the compiler's errors, or else the symbol */
        bool is_defined;
        size_t *callers; /* an stb_ds array */
    } * functions;
    struct {
        char *key; /* a symbol or a spelling */
        size_t value;
    } * numbers;
};

/* The strings go to `arena`. */
void call_graph_read(struct call_graph *graph, enum dialect dialect, char *dump, struct arena *arena);
void call_graph_free(struct call_graph *graph);

/* The functions that cannot be built or linked because of the error, as an stb_ds array of their numbers. */
size_t *call_graph_failing(const struct call_graph *graph, const struct diagnostic *error);

#endif
