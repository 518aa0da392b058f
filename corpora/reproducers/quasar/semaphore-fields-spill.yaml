llkfuzz: 1
# A semaphore index of 8 spills into the bank field, and a maximum of 16 into the opcode (assembly.yaml, SEMINIT).
arch: quasar
ops:
  - op: semaphore
    index: 8
