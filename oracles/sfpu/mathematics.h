/* mathematics.h: what each SFPU function of the compute API stands for, in plain arithmetic on doubles. It comes from
 * the API's comments and, where those give only a name, from that name's usual meaning. Nothing here follows the way
 * that the library computes it. The tables are static. */
#ifndef LLKFUZZ_ORACLES_SFPU_MATHEMATICS_H
#define LLKFUZZ_ORACLES_SFPU_MATHEMATICS_H

#include "generators/sfpu/function.h"

/* In place of a right value: any result will do. NaN is a right value like any other. */
#define SFPU_UNSPECIFIED 0x1.5p1000

enum sfpu_promise {
    SFPU_EXACT,
    SFPU_ROUNDED, /* the right value, or a neighbour of it */
    SFPU_APPROXIMATE,
};

/* One datum of an element-wise function. */
struct sfpu_element {
    const struct sfpu_case *sfpu_case;
    double x, y, z;
    bool is_promised; /* the function may clear it, for a value that is only the customary one, or set it */
};

typedef double sfpu_tile[SFPU_TILE_SIDE][SFPU_TILE_SIDE];

/* One call of a function of whole tiles. */
struct sfpu_section {
    const struct sfpu_case *sfpu_case;
    sfpu_tile before[SFPU_TILES];
    sfpu_tile after[SFPU_TILES]; /* for a random function, whose right values are the nearest that it may give */
    sfpu_tile right[SFPU_TILES]; /* starts as `before` */
};

/* An integer's right value need not be wrapped to its format, nor a float's rounded. */
struct sfpu_mathematics {
    /* Without the prefix, and with an underscore for a dot. It serves the forms that have no row of their own. */
    const char *name;
    enum sfpu_promise promise;
    double (*of_element)(struct sfpu_element *element);
    void (*of_section)(struct sfpu_section *section);
};

/* Each is ended by a row with no name. */
extern const struct sfpu_mathematics sfpu_element_mathematics[], sfpu_section_mathematics[];

/* NULL if nothing says what the function is. */
const struct sfpu_mathematics *sfpu_mathematics_of(const struct sfpu_function *function);

#endif
