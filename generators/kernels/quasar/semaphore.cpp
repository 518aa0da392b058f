// semaphore.cpp: one thread seeds a semaphore, posts it, waits for it and takes it back to zero.
#include "llk_sync.h"

template <class V>
void run(const Args &a)
{
    _llk_sync_init_(a.index, a.max, 0);
    _llk_sync_post_(a.index);
    _llk_sync_wait_<p_stall::STALL_SYNC, p_stall::STALL_ON_ZERO>(a.index);
    _llk_sync_get_(a.index);
}
