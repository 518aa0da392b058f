/* input.h: what the fuzz targets for our own parsers share. Each must either accept its input or say what is wrong. */
#ifndef LLKFUZZ_TESTS_FUZZ_INPUT_H
#define LLKFUZZ_TESTS_FUZZ_INPUT_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* The path of a file in memory that holds the bytes, until the next call. */
const char *input_as_file(const uint8_t *bytes, size_t size);
/* Aborts if a refusal lacks its place, its cause or its remedy. */
void input_check_outcome(bool accepted, const struct error *error);

#endif
