// Idles in a zone, again and again.
#include "api/dataflow/dataflow_api.h"

#ifndef ZONE
#define ZONE "TEST-FULL"
#endif

void kernel_main()
{
    const uint32_t zones = get_arg_val<uint32_t>(0), turns = get_arg_val<uint32_t>(1);
    for (uint32_t left = zones; left > 0; left--) {
        DeviceZoneScopedN(ZONE);
        for (uint32_t turn = 0; turn < turns; turn++) {
            asm volatile("nop");
        }
    }
}
