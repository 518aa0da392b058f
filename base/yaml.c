#include "base/yaml.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <yaml.h>

#include "base/files.h"

enum { KEYS_MAX = 1000 };

struct anchor {
    struct node node;
    size_t node_count;
};

struct reader {
    yaml_parser_t parser;
    const char *name, *bytes;
    struct arena *arena;
    struct {
        char *key;
        struct anchor value;
    } * anchors;
    size_t node_count;
    struct error *error;
};

static bool next_event(struct reader *reader, yaml_event_t *event)
{
    if (yaml_parser_parse(&reader->parser, event)) {
        return true;
    }
    const yaml_parser_t *parser = &reader->parser;
    struct node at = {.file = reader->name, .line = (unsigned)parser->problem_mark.line + 1};
    if (parser->error == YAML_READER_ERROR) {
        at.line = 1;
        for (size_t i = 0; i < parser->problem_offset; i++) {
            at.line += reader->bytes[i] == '\n';
        }
        return node_fail(&at, reader->error, "save the file as UTF-8 text", "%s", parser->problem);
    }
    const char *remedy = "correct the YAML there; indent with spaces, and quote text that holds ': ' or '#'";
    if (parser->context) {
        return node_fail(&at, reader->error, remedy, "%s (%s from line %zu)", parser->problem, parser->context,
                         parser->context_mark.line + 1);
    }
    return node_fail(&at, reader->error, remedy, "%s", parser->problem ? parser->problem : "not YAML");
}

static const struct node *find_key(const struct node *items, size_t count, const char *key)
{
    return node_get(&(struct node){.kind = NODE_MAP, .items = items, .count = count}, key);
}

/* YAML's merge key: the maps that `<<` names fill in the keys that this map lacks. */
static bool merge_keys(struct reader *reader, struct node **items, const struct node *merged)
{
    for (size_t i = 0; i < node_length(merged); i++) {
        const struct node *map = node_at(merged, i);
        if (map->kind != NODE_MAP || arrlenu(*items) > KEYS_MAX) {
            return node_fail(merged, reader->error, "give it the alias of a map", "cannot merge this with <<");
        }
        for (size_t j = 0; j < map->count; j++) {
            if (!find_key(*items, arrlenu(*items), map->items[j].key)) {
                arrput(*items, map->items[j]);
            }
        }
    }
    return true;
}

static bool read_node(struct reader *reader, yaml_event_t *event, unsigned depth, struct node *node);

/* Reads the value that follows `item`, which is its key, into `item`. */
static bool read_value(struct reader *reader, const struct node *earlier, unsigned depth, struct node *item)
{
    struct node key = *item;
    if (key.kind != NODE_SCALAR) {
        return node_fail(&key, reader->error, "write a plain name before the colon", "a key is a list or a map");
    }
    const struct node *twin = find_key(earlier, arrlenu(earlier), key.scalar);
    if (twin) {
        return node_fail(&key, reader->error, "keep one of them", "'%s' is also given on line %u", key.scalar,
                         twin->key_line);
    }
    if (arrlenu(earlier) >= KEYS_MAX) {
        return node_fail(&key, reader->error, "split the file", "a map has more than the limit of %d keys", KEYS_MAX);
    }
    yaml_event_t event;
    if (!next_event(reader, &event) || !read_node(reader, &event, depth, item)) {
        return false;
    }
    item->key = key.scalar;
    item->key_line = key.line;
    return true;
}

static bool read_items(struct reader *reader, unsigned depth, struct node *node)
{
    struct node *items = NULL, merged = {.kind = NODE_LIST};
    yaml_event_t event;
    bool ok;
    while ((ok = next_event(reader, &event)) && event.type != YAML_SEQUENCE_END_EVENT &&
           event.type != YAML_MAPPING_END_EVENT) {
        struct node item;
        ok = read_node(reader, &event, depth, &item) &&
             (node->kind == NODE_LIST || read_value(reader, items, depth, &item));
        if (!ok) {
            break;
        }
        if (item.key && strcmp(item.key, "<<") == 0) {
            merged = item;
        } else {
            arrput(items, item);
        }
    }
    ok = ok && merge_keys(reader, &items, &merged);
    node->count = arrlenu(items);
    node->items = arena_copy(reader->arena, items, node->count, sizeof *items);
    arrfree(items);
    return ok;
}

static bool read_alias(struct reader *reader, const char *name, struct node *node)
{
    ptrdiff_t found = shgeti(reader->anchors, name);
    if (found < 0) {
        return node_fail(node, reader->error, "define the anchor first, or quote text that starts with *",
                         "no anchor is called '%s'", name);
    }
    *node = reader->anchors[found].value.node;
    reader->node_count += reader->anchors[found].value.node_count;
    return true;
}

/* Reads the node that `event` starts, and deletes the event. */
static bool read_node(struct reader *reader, yaml_event_t *event, unsigned depth, struct node *node)
{
    *node = (struct node){.file = reader->name, .line = (unsigned)event->start_mark.line + 1};
    size_t count_before = reader->node_count++;
    const yaml_char_t *anchor = NULL;
    bool ok = true;
    if (depth > YAML_DEPTH_MAX) {
        ok = node_fail(node, reader->error, "flatten it", "nested deeper than the limit of %d", YAML_DEPTH_MAX);
    } else if (event->type == YAML_ALIAS_EVENT) {
        ok = read_alias(reader, (const char *)event->data.alias.anchor, node);
    } else if (event->type == YAML_SCALAR_EVENT) {
        anchor = event->data.scalar.anchor;
        node->scalar = arena_string(reader->arena, (const char *)event->data.scalar.value);
    } else {
        node->kind = event->type == YAML_SEQUENCE_START_EVENT ? NODE_LIST : NODE_MAP;
        anchor = node->kind == NODE_LIST ? event->data.sequence_start.anchor : event->data.mapping_start.anchor;
        ok = read_items(reader, depth + 1, node);
    }
    if (ok && reader->node_count > YAML_NODES_MAX) {
        ok = node_fail(node, reader->error, "split the file", "more than the limit of %d values", YAML_NODES_MAX);
    }
    if (ok && anchor) {
        struct anchor named = {*node, reader->node_count - count_before};
        char *name = arena_string(reader->arena, (const char *)anchor);
        shput(reader->anchors, name, named);
    }
    yaml_event_delete(event);
    return ok;
}

static bool read_stream(struct reader *reader, struct node *root)
{
    bool found = false;
    for (;;) {
        yaml_event_t event;
        if (!next_event(reader, &event)) {
            return false;
        }
        yaml_event_type_t type = event.type;
        yaml_event_delete(&event);
        if (type == YAML_STREAM_END_EVENT) {
            return found || error_fail(reader->error, reader->name, "start it with `llkfuzz: 1`", "the file is empty");
        }
        if (type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        struct node document;
        if (!next_event(reader, &event) || !read_node(reader, &event, 0, &document)) {
            return false;
        }
        /* A stray `---` makes an empty document. */
        if (document.kind == NODE_SCALAR && !*document.scalar) {
            continue;
        }
        if (found) {
            return node_fail(&document, reader->error, "put each in its own file", "a second YAML document");
        }
        *root = document;
        found = true;
    }
}

bool yaml_parse(const char *name, const char *bytes, size_t size, struct arena *arena, const struct node **root,
                struct error *error)
{
    struct reader reader = {.name = arena_string(arena, name), .bytes = bytes, .arena = arena, .error = error};
    struct node *node = arena_new(arena, 1, sizeof *node);
    if (!yaml_parser_initialize(&reader.parser)) {
        abort();
    }
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)bytes, size);
    bool ok = read_stream(&reader, node);
    yaml_parser_delete(&reader.parser);
    shfree(reader.anchors);
    *root = node;
    return ok;
}

bool yaml_read(const char *path, struct arena *arena, const struct node **root, struct error *error)
{
    struct text text = {0};
    bool ok = file_read(path, YAML_BYTES_MAX, &text, error) &&
              yaml_parse(path, text_string(&text), text.size, arena, root, error);
    text_free(&text);
    return ok;
}

void yaml_add_scalar(struct text *text, const char *string)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./+-() ";
    size_t size = strlen(string);
    if (size && strspn(string, plain) == size && !strchr(" -", string[0]) && string[size - 1] != ' ') {
        text_add_bytes(text, string, size);
        return;
    }
    text_add(text, "\"");
    for (const char *at = string; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == 0x7F) {
            text_add(text, "\\x%02x", *at);
        } else {
            text_add(text, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
        }
    }
    text_add(text, "\"");
}

static int is_yaml(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && (text_ends_with(entry->d_name, ".yaml") || text_ends_with(entry->d_name, ".yml"));
}

const char **yaml_list_folder(const char *folder, struct arena *arena)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_yaml, alphasort);
    const char **paths = count < 0 ? NULL : arena_new(arena, (size_t)count + 1, sizeof *paths);
    for (int i = 0; i < count; i++) {
        paths[i] = arena_format(arena, "%s/%s", folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return paths;
}
