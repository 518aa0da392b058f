#include "reports/profile/forms.h"
#include "reports/profile/read.h"
#include "tests/fuzz/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct profile profile = {0};
    struct error error = {0};
    struct text text = {0};
    const bool ok = profile_read(input_as_file(bytes, size), &profile, &error);
    input_check_outcome(ok, &error);
    if (ok) {
        profile_analyse(&profile);
        profile_format_summary(&profile, true, &text);
        profile_format_statistics(&profile, &text);
        profile_format_trace(&profile, &text);
        profile_format_page(&profile, &text);
    }
    text_free(&text);
    profile_free(&profile);
    return 0;
}
