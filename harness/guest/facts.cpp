// facts.cpp: the numbers of struct chip_facts (base/chip.h), as the values of symbols. It is linked and never run.
#include "export.h"

#include "core_config.h"
#include "dev_mem_map.h"

extern "C" void _start()
{
    EXPORT(l1_start, MEM_MAP_END);
    EXPORT(l1_end, MEM_L1_BASE + MEM_L1_SIZE);
}
