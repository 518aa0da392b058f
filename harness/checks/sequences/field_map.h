/* field_map.h: reads the names of a chip's config fields from the tree's own cfg_defines.h. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_FIELD_MAP_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_FIELD_MAP_H

#include "base/field_map.h"
#include "harness/checks/sequences/sequence_images.h"

/* From the one among these files of the tree's. The map is empty if there is none. */
bool field_map_find(const struct tree *tree, const char *const *files, size_t count, struct arena *arena,
                    struct field_map *map, struct error *error);
/* From the one that a built image set was compiled with. The map is empty if it has none. */
bool field_map_read(const struct sequence_images *image_set, struct arena *arena, struct field_map *map,
                    struct error *error);

#endif
