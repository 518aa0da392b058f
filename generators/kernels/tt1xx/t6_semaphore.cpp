// A semaphore is posted and taken by Tensix instructions.
#include "buffer.h"

template <class V>
void init(const Args &a)
{
    ckernel::t6_semaphore_init(a.index % 8, 0, 15);
}

template <class V>
void execute(const Args &a)
{
    ckernel::t6_semaphore_post(a.index);
    ckernel::t6_semaphore_get(a.index);
}

#include "steps.h"
