# string.s: the four functions of the C library that a compiler may call unasked. Only SFPI comes with a C library for
# the guest. They go a byte at a time: guests copy little.

    .cfi_sections .debug_frame

    .macro begin name
    .section .text.\name, "ax"
    .weak \name
    .type \name, @function
\name:
    .cfi_startproc
    .endm

    .macro end name
    .cfi_endproc
    .size \name, . - \name
    .endm

begin memcpy
    mv t0, a0
    add a2, a0, a2
    beq t0, a2, 2f
1:  lbu t1, 0(a1)
    sb t1, 0(t0)
    addi a1, a1, 1
    addi t0, t0, 1
    bne t0, a2, 1b
2:  ret
end memcpy

begin memmove
    bgtu a0, a1, 1f
    tail memcpy
1:  beqz a2, 2f
    addi a2, a2, -1
    add t0, a1, a2
    lbu t1, 0(t0)
    add t0, a0, a2
    sb t1, 0(t0)
    j 1b
2:  ret
end memmove

begin memset
    mv t0, a0
    add a2, a0, a2
    beq t0, a2, 2f
1:  sb a1, 0(t0)
    addi t0, t0, 1
    bne t0, a2, 1b
2:  ret
end memset

begin memcmp
    mv t0, a0
    add a2, a0, a2
    li a0, 0
1:  beq t0, a2, 2f
    lbu t1, 0(t0)
    lbu t2, 0(a1)
    addi t0, t0, 1
    addi a1, a1, 1
    sub a0, t1, t2
    beqz a0, 1b
2:  ret
end memcmp
