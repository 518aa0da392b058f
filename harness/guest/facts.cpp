// facts.cpp: the numbers of struct chip_facts (base/chip.h), as the values of symbols. It is linked and never run.
#include "export.h"

#include "core_config.h"
#include "dev_mem_map.h"

extern "C" void _start()
{
    EXPORT(l1_start, MEM_MAP_END);
    EXPORT(l1_end, MEM_L1_BASE + MEM_L1_SIZE);
#if defined(MEM_LLK_DEBUG_BASE) && defined(MEM_NOC_COUNTER_BASE)
    EXPORT(mailboxes_start, MEM_MAILBOX_BASE);
    EXPORT(mailboxes_end, MEM_MAILBOX_END);
    EXPORT(zeros_end, MEM_LLK_DEBUG_BASE);
    EXPORT(code_start, MEM_LLK_DEBUG_BASE + MEM_LLK_DEBUG_SIZE);
    EXPORT(code_end, MEM_NOC_COUNTER_BASE);
#endif
#if defined(MEM_DM_LOCAL_SIZE)
    EXPORT(brisc_bytes, MEM_DM_LOCAL_SIZE);
    EXPORT(ncrisc_bytes, MEM_DM_LOCAL_SIZE);
#elif defined(MEM_BRISC_LOCAL_SIZE)
    EXPORT(brisc_bytes, MEM_BRISC_LOCAL_SIZE);
    EXPORT(ncrisc_bytes, MEM_NCRISC_LOCAL_SIZE);
    EXPORT(trisc_bytes, MEM_TRISC_LOCAL_SIZE);
#endif
}
