#include "base/data.h"

#include <stdlib.h>

const char *data_folder(void)
{
    const char *chosen = getenv("LLKFUZZ_DATA");
    return chosen && *chosen ? chosen : LLKFUZZ_DATA_DIR;
}
