// mailbox.cpp: one thread writes to, reads from or polls the mailbox of a peer, which does the other half.
enum Call : uint32_t { WRITE, READ, NOT_EMPTY };

template <class V>
void run(const Args &a)
{
    constexpr uint32_t WORD = 0x1234;
    if (a.caller == COMPILE_FOR_TRISC) {
        if (a.call == WRITE) {
            ckernel::mailbox_write(a.peer, WORD);
            return;
        }
        while (a.call == NOT_EMPTY && !ckernel::mailbox_not_empty(a.peer)) {
        }
        ckernel::mailbox_read(a.peer);
    } else if (a.peer == COMPILE_FOR_TRISC) {
        a.call == WRITE ? (void)ckernel::mailbox_read(a.caller) : ckernel::mailbox_write(a.caller, WORD);
    }
}
