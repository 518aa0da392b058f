/* mock.h: stand-ins for what llkfuzz finds around it, in the test program's scratch folder. Each changes the
 * environment of the present test alone, since Check runs every test in its own process. */
#ifndef LLKFUZZ_TESTS_SUPPORT_MOCK_H
#define LLKFUZZ_TESTS_SUPPORT_MOCK_H

#include <stddef.h>

/* A new, empty folder. */
const char *mock_folder(void);
/* Writes FOLDER/NAME, and returns its path. */
const char *mock_file(const char *folder, const char *name, const char *contents);
/* Puts a shell script first in $PATH under the program's name. The script sees $PATH as it was. */
void mock_program(const char *name, const char *script);
/* Points $XDG_CACHE_HOME at a new folder, and returns where llkfuzz's cache will be. */
const char *mock_cache(void);
/* The least that opens as a tree with a library for Wormhole, in FOLDER/NAME. Returns that path. */
const char *mock_tree(const char *folder, const char *name);

/* How many files and folders match FOLDER/PATTERN. */
size_t count_matches(const char *folder, const char *pattern);

#endif
