// A semaphore is read, posted and taken by the RISC-V core, and left at zero.
#include "buffer.h"

template <class V>
void init(const Args &a)
{
    ckernel::t6_semaphore_init(a.index % 8, 0, 15);
    ckernel::tensix_sync();
}

template <class V>
void execute(const Args &a)
{
    for (uint32_t post = 0; post < drive::bounded(a.posts); post++) {
        ckernel::semaphore_post(a.index);
    }
    for (uint32_t get = 0; get < drive::bounded(a.gets); get++) {
        ckernel::semaphore_get(a.index);
    }
    for (uint32_t left = ckernel::semaphore_read(a.index); left > 0; left--) {
        ckernel::semaphore_get(a.index);
    }
}

#include "steps.h"
