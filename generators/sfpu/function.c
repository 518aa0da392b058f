#include "generators/sfpu/function.h"

#include <string.h>
#include <strings.h>

#include "generators/sfpu/rows.h"

const struct axis sfpu_axes[SFPU_AXIS_COUNT + 1] = {
    {"format", AXIS_FORMAT, TEMPLATE(BY_MATH),
     VALUES(FORMAT_Float16_b, FORMAT_Float32, FORMAT_Int32, FORMAT_UInt32, FORMAT_UInt16, FORMAT_UInt8, FORMAT_Int8)},
    {"is_fp32_dest_acc_en", AXIS_FLAG, MACRO(BY_PIPELINE)},
    {"approx", AXIS_FLAG, MACRO(BY_MATH)},
    {"disable_sfploadmacro", AXIS_FLAG, MACRO(BY_MATH)},
    {"range", NAMES("ordinary", "small", "large", "zero", "infinite", "denormal", "nan")},
};

/* In the order of enum sfpu_type. */
static const struct {
    enum format format;
    bool has_32_bit_dest;
} types[] = {{FORMAT_Float16_b, false}, {FORMAT_Float16_b, true}, {FORMAT_Float32, true},
             {FORMAT_Int32, true},      {FORMAT_UInt32, true},    {FORMAT_UInt16, false},
             {FORMAT_UInt16, true},     {FORMAT_UInt8, true},     {FORMAT_Int8, true}};

const struct sfpu_function *sfpu_function_at(size_t index)
{
    static const struct sfpu_family *const families[] = {&sfpu_unary,       &sfpu_integer,     &sfpu_binary,
                                                         &sfpu_conversions, &sfpu_whole_tiles, &sfpu_unwrapped};
    for (size_t i = 0; i < COUNT_OF(families); index -= families[i++]->count) {
        if (index < families[i]->count) {
            return &families[i]->functions[index];
        }
    }
    return NULL;
}

const char *sfpu_function_name_at(size_t index, unsigned *chips)
{
    const struct sfpu_function *function = sfpu_function_at(index);
    *chips = function ? function->op.chips : 0;
    return function ? function->op.name : NULL;
}

const struct sfpu_function *sfpu_function_find(const char *name)
{
    const struct sfpu_function *function;
    for (size_t i = 0; (function = sfpu_function_at(i)) && strcasecmp(function->op.name, name) != 0; i++) {
    }
    return function;
}

size_t sfpu_function_stem(const struct sfpu_function *function)
{
    return strlen(SFPU_PREFIX) + strcspn(function->op.name + strlen(SFPU_PREFIX), ".");
}

void sfpu_cases_add(const struct sfpu_function *function, struct sfpu_case **cases)
{
    static const double none[1][2];
    const double(*parameters)[2] = function->parameters ? function->parameters : none;
    const unsigned choices = function->modes & ~(unsigned)SFPU_INP_FLOAT32;
    for (unsigned left = function->types; left != 0; left &= left - 1) {
        const enum format format = types[__builtin_ctz(left)].format;
        const unsigned given = (types[__builtin_ctz(left)].has_32_bit_dest ? SFPU_32_BIT_DEST : 0) |
                               (format == FORMAT_Float32 ? function->modes & SFPU_INP_FLOAT32 : 0);
        for (unsigned chosen = 0; chosen <= choices; chosen++) {
            for (size_t i = 0; (chosen & ~choices) == 0 && (i == 0 || i < function->parameter_count); i++) {
                arrput(*cases,
                       ((struct sfpu_case){function, format, given | chosen, parameters[i][0], parameters[i][1]}));
            }
        }
    }
}

void sfpu_case_format(const struct sfpu_case *sfpu_case, struct text *text)
{
    text_add(text, "%s (%s%s%s%s", sfpu_case->function->op.name, formats[sfpu_case->format].name,
             sfpu_case->modes & SFPU_32_BIT_DEST ? ", 32-bit Dest" : "",
             sfpu_case->modes & SFPU_APPROX ? ", approx" : "",
             sfpu_case->modes & SFPU_DISABLE_SFPLOADMACRO ? ", no SFPLOADMACRO" : "");
    if (sfpu_case->function->parameters) {
        text_add(text, ", p=%.10g", sfpu_case->p);
    }
    if (sfpu_case->q != 0) {
        text_add(text, ", q=%.10g", sfpu_case->q);
    }
    text_add(text, ")");
}

struct config sfpu_case_config(const struct sfpu_case *sfpu_case, enum sfpu_range range)
{
    return (struct config){{
        [SFPU_AXIS_FORMAT] = sfpu_case->format,
        [SFPU_AXIS_DEST] = (sfpu_case->modes & SFPU_32_BIT_DEST) != 0,
        [SFPU_AXIS_APPROX] = (sfpu_case->modes & SFPU_APPROX) != 0,
        [SFPU_AXIS_NO_MACROS] = (sfpu_case->modes & SFPU_DISABLE_SFPLOADMACRO) != 0,
        [SFPU_AXIS_RANGE] = range,
    }};
}

static enum format format_or(enum sfpu_type type, enum format otherwise)
{
    return type ? types[__builtin_ctz(type)].format : otherwise;
}

enum format sfpu_case_input_format(const struct sfpu_case *sfpu_case, unsigned tile)
{
    const struct sfpu_function *function = sfpu_case->function;
    switch (function->stimulus) {
    case SFPU_DISTINCT_KEYS:
    case SFPU_TIED_KEYS:
        return tile < 2 ? sfpu_case->format
                        : format_or(function->other_type,
                                    sfpu_case->modes & SFPU_32_BIT_DEST ? FORMAT_UInt32 : FORMAT_UInt16);
    case SFPU_SUMMANDS_AND_ROWS:
        return tile == SFPU_TILES - 1 ? FORMAT_UInt8 : sfpu_case->format;
    default:
        return format_or(tile > 0 && tile < function->operands ? function->other_type : 0, sfpu_case->format);
    }
}

enum format sfpu_case_output_format(const struct sfpu_case *sfpu_case, unsigned tile)
{
    const struct sfpu_function *function = sfpu_case->function;
    const enum format format = sfpu_case_input_format(sfpu_case, tile);
    return format_or(tile == 0 ? function->result_type : 0, format == FORMAT_Float16_b ? FORMAT_Float32 : format);
}
