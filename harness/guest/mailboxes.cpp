// mailboxes.cpp: the numbers of struct mailboxes (harness/simulator/mailboxes.h), as the values of symbols. It is
// linked and never run.
#include <cstddef>
#include <sys/types.h>

#include "export.h"

#include "hostdev/dev_msgs.h"

#define AT(member) (MEM_MAILBOX_BASE + offsetof(mailboxes_t, member))
#define IN_LAUNCH(member) AT(launch[0].kernel_config.member)
#define SIZE(member) sizeof(kernel_config_msg_t::member)

// The host reads these fields at these widths.
static_assert(SIZE(kernel_config_base[0]) == 4 && SIZE(kernel_text_offset[0]) == 4 && SIZE(enables) == 4);
static_assert(SIZE(sem_offset[0]) == 2 && SIZE(local_cb_offset) == 2 && SIZE(rta_offset[0]) == 4);
static_assert(offsetof(rta_offset_t, crta_offset) == 2 && SIZE(brisc_noc_mode) == 1);
static_assert(ProgrammableCoreType::TENSIX == 0 && int(TensixProcessorTypes::MATH0) == 2);

extern "C" void _start()
{
    EXPORT(go, AT(go_messages[0].signal));
    EXPORT(signal_init, RUN_MSG_INIT);
    EXPORT(signal_go, RUN_MSG_GO);
    EXPORT(signal_done, RUN_MSG_DONE);
    EXPORT(config_base, IN_LAUNCH(kernel_config_base));
    EXPORT(semaphore_offset, IN_LAUNCH(sem_offset));
    EXPORT(cb_offset, IN_LAUNCH(local_cb_offset));
    EXPORT(cb_mask, IN_LAUNCH(local_cb_mask));
    EXPORT(cb_mask_bytes, SIZE(local_cb_mask));
    EXPORT(first_remote_cb, IN_LAUNCH(min_remote_cb_start_index));
    EXPORT(args_offsets, IN_LAUNCH(rta_offset));
    EXPORT(text_offsets, IN_LAUNCH(kernel_text_offset));
    EXPORT(noc_mode, IN_LAUNCH(brisc_noc_mode));
    EXPORT(enables, IN_LAUNCH(enables));
    EXPORT(tables, MEM_BANK_TO_NOC_SCRATCH);
    EXPORT(tables_bytes, MEM_LOGICAL_TO_VIRTUAL_SCRATCH + MEM_LOGICAL_TO_VIRTUAL_SIZE - MEM_BANK_TO_NOC_SCRATCH);
    EXPORT(map_offset, MEM_LOGICAL_TO_VIRTUAL_SCRATCH - MEM_BANK_TO_NOC_SCRATCH);
}
