/* place.h: a place in a source file. The strings are borrowed from whoever made the place. */
#ifndef LLKFUZZ_BASE_PLACE_H
#define LLKFUZZ_BASE_PLACE_H

struct place {
    const char *file;     /* relative to the tree, to the case, or to llkfuzz's own data folder */
    unsigned line;        /* from 1; 0 if unknown */
    const char *function; /* without namespace, template arguments or parameters */
};

#endif
