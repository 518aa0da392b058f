/* mover.ld: guest.ld for RV64, whose RAM is sign-extended, with thread-local storage. A core has its own RAM, so the
 * one copy that is linked there is its own. */
ENTRY(_start)

MEMORY {
    ROM (rx) : ORIGIN = 0x40000000, LENGTH = 64M
    RAM (rw) : ORIGIN = 0xFFFFFFFFFFB00000, LENGTH = 32K
}

PHDRS {
    code PT_LOAD FLAGS(5);
    constants PT_LOAD FLAGS(4);
    variables PT_LOAD FLAGS(6);
    locals PT_TLS;
}

SECTIONS {
    .text : {
        KEEP(*(.text.start))
        *(.start .text .text.*)
    } > ROM :code

    .rodata : ALIGN(8) {
        __init_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
        __init_array_end = .;
        *(.rodata .rodata.* .srodata .srodata.*)
    } > ROM :constants

    /* The zeroed ones go here too, after a word of data, since a thread-local section of only zeros takes no room. */
    .tdata : {
        __thread_pointer = .;
        KEEP(*(.tdata.first))
        *(.tdata .tdata.* .tbss .tbss.* .tcommon)
    } > RAM :variables :locals

    .data : {
        __global_pointer$ = . + 0x800;
        *(.sdata .sdata.* .data .data.*)
    } > RAM :variables

    .bss : {
        *(.sbss .sbss.* .bss .bss.* COMMON)
    } > RAM :variables

    /* The tree's wrapper names where it would copy the variables from. */
    __tdata_lma = __thread_pointer;

    /DISCARD/ : {
        *(.eh_frame .fini_array .comment)
    }
}
