/* How an axis's values are spelt in files and messages. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "generators/space.h"

enum { OFFSET_MAX_BYTES = 64 << 20 };

static const struct {
    const char *name;
    uint32_t base;
} anchors[] = {{"l1_start", L1_START_BASE}, {"l1_end", L1_END_BASE}};

static void format_address(uint32_t value, struct text *text)
{
    for (size_t i = 0; i < COUNT_OF(anchors); i++) {
        if (value >> 28 == anchors[i].base >> 28) {
            int32_t offset = (int32_t)(value - anchors[i].base);
            text_add(text, "%s", anchors[i].name);
            if (offset) {
                text_add(text, "%+d", offset);
            }
            return;
        }
    }
    text_add(text, "0x%x", value);
}

void value_format(const struct axis *axis, uint32_t value, struct text *text)
{
    switch (axis->type) {
    case AXIS_NUMBER:
        text_add(text, "%u", value);
        break;
    case AXIS_FLAG:
        text_add(text, "%s", value ? "true" : "false");
        break;
    case AXIS_NAME:
        text_add(text, "%s", axis->names[value]);
        break;
    case AXIS_FORMAT:
        text_add(text, "%s", formats[value].name);
        break;
    case AXIS_ADDRESS:
        format_address(value, text);
        break;
    }
}

static bool parse_address(const char *string, uint32_t *value)
{
    for (size_t i = 0; i < COUNT_OF(anchors); i++) {
        size_t size = strlen(anchors[i].name);
        if (strncasecmp(string, anchors[i].name, size) != 0) {
            continue;
        }
        const char *sign = string + size + strspn(string + size, " ");
        uint32_t offset = 0;
        if (*sign && (!strchr("+-", *sign) || !yaml_parse_number(sign + 1, &offset) || offset > OFFSET_MAX_BYTES)) {
            return false;
        }
        *value = *sign == '-' ? anchors[i].base - offset : anchors[i].base + offset;
        return true;
    }
    return yaml_parse_number(string, value) && *value >> 28 != L1_START_BASE >> 28 && *value >> 28 != L1_END_BASE >> 28;
}

/* The name without its C++ or Python scope, and the library's name for those of ttnn's types that differ. */
static const char *bare_name(const char *word)
{
    static const char *const types[][2] = {{"bfloat16", "Float16_b"}, {"bfloat8_b", "Bfp8_b"}, {"bfloat4_b", "Bfp4_b"}};
    for (const char *mark; (mark = strpbrk(word, ":."));) {
        word = mark + 1;
    }
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (strcasecmp(word, types[i][0]) == 0) {
            return types[i][1];
        }
    }
    return word;
}

static bool parse_name(const struct axis *axis, const struct node *node, uint32_t *value, struct error *error)
{
    const char *format_names[FORMAT_COUNT + 1] = {0};
    for (enum format format = 0; format < FORMAT_COUNT; format++) {
        format_names[format] = formats[format].name;
    }
    const char *const *names = axis->type == AXIS_FORMAT ? format_names : axis->names;
    const char *word = bare_name(node->scalar);
    uint32_t count = 0;
    for (; names[count]; count++) {
        if (strcasecmp(word, names[count]) == 0) {
            *value = count;
            return true;
        }
    }
    char remedy[128];
    snprintf(remedy, sizeof remedy, "did you mean '%s'? `llkfuzz list ops --verbose` shows the values",
             text_nearest(word, names, count));
    return node_fail(node, error, remedy, "'%s' is no value of %s", node->scalar, axis->name);
}

bool value_parse(const struct axis *axis, const struct node *node, uint32_t *value, struct error *error)
{
    const char *string;
    bool flag = false;
    if (!node_string(node, &string, error)) {
        return false;
    }
    switch (axis->type) {
    case AXIS_NUMBER:
        return node_number(node, value, error);
    case AXIS_FLAG:
        if (!node_flag(node, &flag, error)) {
            return false;
        }
        *value = flag;
        return true;
    case AXIS_ADDRESS:
        return parse_address(string, value) ||
               node_fail(node, error,
                         "write a byte address below 0xd0000000, or one such as l1_start+4096 or l1_end-16",
                         "'%s' is not an address", string);
    default:
        return parse_name(axis, node, value, error);
    }
}
