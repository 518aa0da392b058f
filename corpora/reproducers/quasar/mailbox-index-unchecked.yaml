llkfuzz: 1
# A mailbox call with a thread index of 4 reads a pointer from past the end of mailbox_base.
arch: quasar
ops:
  - op: mailbox
    call: write
    caller: unpack
    peer: 4
