/* Reading typed values out of a parsed document, with errors at the right line. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/chip.h"
#include "base/yaml.h"

void node_error(const struct node *node, struct error *error, const char *remedy, const char *format, ...)
{
    char place[sizeof error->place], cause[sizeof error->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    snprintf(place, sizeof place, "%s:%u", node->file, node->line);
    error_set(error, place, remedy, "%s", cause);
}

const struct node *node_get(const struct node *map, const char *key)
{
    for (size_t i = 0; map && map->kind == NODE_MAP && i < map->count; i++) {
        if (strcmp(map->items[i].key, key) == 0) {
            return &map->items[i];
        }
    }
    return NULL;
}

bool node_require(const struct node *map, const char *key, const struct node **value, struct error *error)
{
    *value = node_get(map, key);
    return *value || node_fail(map, error, "add it", "'%s' is missing", key);
}

bool node_check_keys(const struct node *map, const char *const *keys, struct error *error)
{
    size_t count = 0;
    while (keys[count]) {
        count++;
    }
    if (map->kind != NODE_MAP) {
        return node_fail(map, error, "write `key: value` pairs here", "expected a map with keys such as '%s'",
                         count ? keys[0] : "");
    }
    for (size_t i = 0; i < map->count; i++) {
        const char *key = map->items[i].key;
        size_t found = 0;
        while (found < count && strcmp(keys[found], key) != 0) {
            found++;
        }
        if (found == count) {
            const char *nearest = text_nearest(key, keys, count);
            char remedy[128];
            snprintf(remedy, sizeof remedy, "did you mean '%s'?", nearest ? nearest : "");
            struct node at = {.file = map->file, .line = map->items[i].key_line};
            return node_fail(&at, error, nearest ? remedy : "remove it", "unknown key '%s'", key);
        }
    }
    return true;
}

bool node_check_version(const struct node *root, unsigned newest, struct error *error)
{
    const struct node *node = node_get(root, "llkfuzz");
    uint32_t version = 0;
    if (!node) {
        return node_fail(root, error, "start the file with `llkfuzz: 1`", "not a file of llkfuzz's: it has no version");
    }
    if (!node_number(node, &version, error)) {
        return false;
    }
    return (version >= 1 && version <= newest) ||
           node_fail(node, error, "use the llkfuzz that wrote it, or a later one",
                     "format version %u is unknown; the newest known is %u", version, newest);
}

size_t node_length(const struct node *node)
{
    if (!node || (node->kind == NODE_SCALAR && !*node->scalar)) {
        return 0;
    }
    return node->kind == NODE_LIST ? node->count : 1;
}

const struct node *node_at(const struct node *node, size_t index)
{
    return node->kind == NODE_LIST ? &node->items[index] : node;
}

bool node_string(const struct node *node, const char **value, struct error *error)
{
    const char *name = node->key ? node->key : "this item";
    if (node->kind != NODE_SCALAR) {
        return node_fail(node, error, "give it a single value", "%s is a %s", name,
                         node->kind == NODE_LIST ? "list" : "map");
    }
    *value = node->scalar;
    return **value || node_fail(node, error, "give it a value", "%s is empty", name);
}

bool yaml_parse_number(const char *string, uint32_t *value)
{
    string += strspn(string, " \t");
    bool hexadecimal = strncasecmp(string, "0x", 2) == 0;
    if (!isdigit((unsigned char)*string)) {
        return false;
    }
    char *end;
    unsigned long long parsed = strtoull(string, &end, hexadecimal ? 16 : 10);
    *value = (uint32_t)parsed;
    return parsed <= UINT32_MAX && end[strspn(end, " \t")] == '\0';
}

bool node_number(const struct node *node, uint32_t *value, struct error *error)
{
    const char *string;
    return node_string(node, &string, error) &&
           (yaml_parse_number(string, value) ||
            node_fail(node, error, "write a whole number from 0 to 4294967295, in decimal or with 0x",
                      "'%s' is not such a number", string));
}

bool node_flag(const struct node *node, bool *value, struct error *error)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    const char *string;
    if (!node_string(node, &string, error)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(string, words[i]) == 0) {
            *value = i % 2;
            return true;
        }
    }
    return node_fail(node, error, "write true or false", "'%s' is neither", string);
}

bool node_chips(const struct node *node, unsigned *chips, struct error *error)
{
    *chips = 0;
    for (size_t i = 0; i < node_length(node); i++) {
        const char *name;
        enum chip chip;
        if (!node_string(node_at(node, i), &name, error)) {
            return false;
        }
        if (!chip_parse(name, &chip)) {
            return node_fail(node_at(node, i), error, "write wormhole, blackhole or quasar",
                             "'%s' is not an architecture", name);
        }
        *chips |= 1u << chip;
    }
    return true;
}
