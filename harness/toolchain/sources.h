/* sources.h: what one process knows of the files that builds read. Each is read once and never again, so all of a run
 * is judged against one state of the tree. A table may be shared between host threads, and owns what it hands out. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_SOURCES_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_SOURCES_H

#include <time.h>
#include <xxhash.h>

#include "base/index_map.h"
#include "base/memory.h"

struct sources;

struct sources *sources_new(void);
void sources_free(struct sources *sources);

/* The same number for the same list of absolute folders, in which a compiler looks for headers. */
size_t sources_search_path(struct sources *sources, const char *const *folders, size_t count);

/* A hash of the file's contents, or of its absence, and of where on the search path each header that it names is
 * found. So it changes with an edit, and with a new header that hides another or answers a __has_include. */
XXH128_hash_t sources_fingerprint(struct sources *sources, const char *path, size_t search_path);

/* The same for a generated file, which has no folder of its own. */
XXH128_hash_t sources_fingerprint_text(struct sources *sources, const char *text, size_t search_path);

/* Whether a compiler that started at `since` (by CLOCK_REALTIME) read what the fingerprint stands for. */
bool sources_unchanged(struct sources *sources, const char *path, struct timespec since);

/* What the file's text names after #include, as source_named_headers gives it. */
const char **sources_headers(struct sources *sources, const char *path);
/* Whether there is such a file. */
bool sources_present(struct sources *sources, const char *path);
/* The keys of the words outside the file's comments. The map is borrowed, and does not change. */
struct index_map sources_words(struct sources *sources, const char *path);
uint64_t sources_word_key(const char *word, size_t length);

#endif
