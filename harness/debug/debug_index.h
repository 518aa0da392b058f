/* debug_index.h: a guest's DWARF, flattened once so that the line and the inlined calls at any address cost a look-up.
 * Information that is absent or damaged leaves addresses unknown, and is no error. The index owns its strings and
 * borrows the Dwarf. Private to harness/debug/. */
#ifndef LLKFUZZ_HARNESS_DEBUG_DEBUG_INDEX_H
#define LLKFUZZ_HARNESS_DEBUG_DEBUG_INDEX_H

#include <elfutils/libdw.h>

#include "base/memory.h"
#include "harness/debug/binary.h"
#include "harness/source/source.h"

/* Entry 0 of `files` and of `scopes` stands for "unknown", so that zeroed indices are harmless. */
struct position {
    uint32_t file, line, column;
};

/* The source position of the instructions in [begin, end). It is empty for a statement that left no code. */
struct line_row {
    uint32_t begin, end;
    struct position position;
};

/* A function's body, or a copy of one that was inlined into `parent` at `call`. */
struct scope {
    Dwarf_Die die;
    uint32_t parent;
    struct position call;
    const char *function; /* NULL until asked for */
};

struct debug_index {
    Dwarf *dwarf; /* NULL if the binary has none */
    const char *tree_root;
    const char **files;    /* stb_ds arrays, these three */
    struct line_row *rows; /* in no order across compilation units */
    struct scope *scopes;
    uint32_t base, word_count; /* of the code */
    uint32_t *row_at;          /* for each word of code: its row plus one, or 0 */
    uint32_t *scope_at;        /* for each word of code: its innermost scope */
    struct arena arena;
};

/* One function's part in an address. */
struct frame {
    struct place place;
    unsigned column;
    uint32_t scope;
};

/* Entries that are nested deeper are taken for damage. */
enum { FRAMES_MAX = 64, NESTING_MAX = 256 };

void debug_index_init(struct debug_index *index, Dwarf *dwarf, uint32_t base, uint32_t code_bytes,
                      const char *tree_root);
void debug_index_free(struct debug_index *index);
/* As binary_frames. */
size_t debug_index_frames(struct debug_index *index, uint32_t pc, struct frame *frames, size_t frames_max);

/* Steps to the next sibling. */
bool debug_next_die(Dwarf_Die *die);
/* The entry that an attribute of `die`, or of what `die` is an instance of, refers to. `target` may be `die`. */
bool debug_follow(Dwarf_Die *die, unsigned name, Dwarf_Die *target);
/* The same for an attribute that is a number; 0 if it is absent. */
uint32_t debug_number(Dwarf_Die *die, unsigned name);
/* One step from an instance towards its declaration; false if `die` is that. */
bool debug_step_to_origin(Dwarf_Die *die);
/* The declaration that all the copies of a function or a variable share. */
Dwarf_Die debug_origin(Dwarf_Die *die);
bool debug_is_assembly(Dwarf_Die *die);

/* Made when first asked for. */
struct debug_index *binary_index(struct binary *binary);
/* The frames at a `pc` whose stack is long gone, followed outwards for as long as each function has a single caller. */
size_t binary_past_frames(struct binary *binary, uint32_t pc, struct frame frames[FRAMES_MAX]);
/* `file` is a place's. */
bool binary_read_source(struct binary *binary, const char *file, struct source *source);

#endif
