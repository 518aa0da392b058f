/* guest.ld: the layout of base/image.h. Half of the RAM is kept for the stack and the arguments. */
ENTRY(_start)

MEMORY {
    ROM (rx) : ORIGIN = 0x40000000, LENGTH = 64M
    RAM (rw) : ORIGIN = 0xFFB00000, LENGTH = 32K
}

PHDRS {
    code PT_LOAD FLAGS(5);
    constants PT_LOAD FLAGS(4);
    variables PT_LOAD FLAGS(6);
}

SECTIONS {
    .text : {
        KEEP(*(.text.start))
        *(.text .text.*)
    } > ROM :code

    .rodata : ALIGN(4) {
        __init_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
        __init_array_end = .;
        *(.rodata .rodata.* .srodata .srodata.*)
    } > ROM :constants

    .data : {
        __global_pointer$ = . + 0x800;
        *(.sdata .sdata.* .data .data.*)
    } > RAM :variables

    .bss : {
        *(.sbss .sbss.* .bss .bss.* COMMON)
    } > RAM :variables

    /DISCARD/ : {
        *(.eh_frame .fini_array .comment)
    }
}
