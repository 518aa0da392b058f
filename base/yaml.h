/* yaml.h: the one reader of users' YAML and JSON files: cases, waivers and must-pass lists. A document becomes a tree
 * of nodes that know their line. The nodes live in the caller's arena. */
#ifndef LLKFUZZ_BASE_YAML_H
#define LLKFUZZ_BASE_YAML_H

#include <stdint.h>

#include "base/memory.h"
#include "base/text.h"

/* Past these a file is refused. An alias counts as all the nodes that it stands for. */
enum { YAML_BYTES_MAX = 8 << 20, YAML_DEPTH_MAX = 32, YAML_NODES_MAX = 1000000 };

enum node_kind { NODE_SCALAR, NODE_LIST, NODE_MAP };

struct node {
    enum node_kind kind;
    const char *file;
    unsigned line;
    const char *key; /* if the node is a value in a map */
    unsigned key_line;
    const char *scalar; /* NULL unless NODE_SCALAR */
    const struct node *items;
    size_t count;
};

bool yaml_read(const char *path, struct arena *arena, const struct node **root, struct error *error);
bool yaml_parse(const char *name, const char *bytes, size_t size, struct arena *arena, const struct node **root,
                struct error *error);

/* As error_set and error_fail, at the node's file and line. */
void node_error(const struct node *node, struct error *error, const char *remedy, const char *format, ...)
    PRINTF_LIKE(4, 5);
#define node_fail(...) (node_error(__VA_ARGS__), error_false())

/* NULL if `map` is no map or lacks the key. */
const struct node *node_get(const struct node *map, const char *key);
/* Fails if it is absent. */
bool node_require(const struct node *map, const char *key, const struct node **value, struct error *error);
/* Fails unless `map` is a map whose keys are all among `keys`, which ends with NULL. Suggests the nearest. */
bool node_check_keys(const struct node *map, const char *const *keys, struct error *error);
/* Fails unless the document is a map with `llkfuzz: N`, for N from 1 to `newest`. */
bool node_check_version(const struct node *root, unsigned newest, struct error *error);

/* Where one thing or a list of things may stand: a list's items, none for NULL or an empty value, or else the node
 * itself. */
size_t node_length(const struct node *node);
const struct node *node_at(const struct node *node, size_t index);

bool node_string(const struct node *node, const char **value, struct error *error);
/* Decimal or 0x hexadecimal, quoted or not. */
bool node_number(const struct node *node, uint32_t *value, struct error *error);
/* true, yes, on or 1, and their opposites, in any letter case. */
bool node_flag(const struct node *node, bool *value, struct error *error);

/* `arch:` in any of llkfuzz's files: one name or a list, as a set of chips. NULL gives 0. */
bool node_chips(const struct node *node, unsigned *chips, struct error *error);
/* The number that the whole of `string` spells, as for node_number. */
bool yaml_parse_number(const char *string, uint32_t *value);

/* Adds `string` as a scalar that reads back the same, in a block or in brackets. */
void yaml_add_scalar(struct text *text, const char *string);

/* The paths of a folder's YAML files, in order of name, and then NULL. NULL if it is no folder that can be listed. */
const char **yaml_list_folder(const char *folder, struct arena *arena);

#endif
