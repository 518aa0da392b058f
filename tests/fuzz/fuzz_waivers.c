#include "oracles/waivers.h"
#include "tests/fuzz/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct waivers waivers = {0};
    struct error error = {0};
    input_check_outcome(waivers_read(&waivers, input_as_file(bytes, size), &error), &error);
    waivers_free(&waivers);
    return 0;
}
