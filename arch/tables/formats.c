#include "arch/tables/formats.h"

#define AS_ROW(name, family, bits, ...) {#name, FAMILY_##family, bits, {__VA_ARGS__}},
const struct format_info formats[FORMAT_COUNT] = {FORMATS(AS_ROW)};
