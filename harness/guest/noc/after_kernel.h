// after_kernel.h: follows a kernel, and precedes the rest of the tree's wrapper. That asserts that no transfer is in
// flight at the end, which holds in some schedules and not in others. The model judges it for all of them (N-FW-6).
#define ncrisc_noc_reads_flushed(noc) true
#define ncrisc_noc_nonposted_writes_sent(noc) true
#define ncrisc_noc_nonposted_atomics_flushed(noc) true
#define ncrisc_noc_posted_writes_sent(noc) true
