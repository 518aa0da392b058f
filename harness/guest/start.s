# start.s: where a compute thread starts and ends (see base/image.h), and the firmware's variables that start as zero.

    .section .text.start, "ax"
    .globl _start
    .type _start, @function
_start:
    .cfi_startproc
    .cfi_undefined ra
    .option push
    .option norelax
    la gp, __global_pointer$
    .option pop
    call llkfuzz_main
    ecall
    .cfi_endproc
    .size _start, . - _start
    .cfi_sections .debug_frame

# Releases move these between the firmware and the headers, and change their types. A weak definition by linker name
# yields to a header's or a driver's own, and costs nothing in an image that does not use it. Arrays have room to spare.
    .macro variable name, bytes=4
    .section .bss.\name, "aw", @nobits
    .weak \name
    .type \name, @object
    .balign 4
\name:
    .zero \bytes
    .size \name, \bytes
    .endm

    variable unp_cfg_context
    variable pack_sync_tile_dst_ptr
    variable math_sync_tile_dst_index
    variable gl_alu_format_spec_reg
    variable op_info_offset
    variable cb_interface, 2048
    variable _ZN7ckernel12cfg_state_idE
    variable _ZN7ckernel14dest_offset_idE

    # Quasar
    variable hw_thread_idx
    variable g_dfb_interface, 8192
    variable g_dfb_logical_to_compact, 64
    variable g_dfb_tc_slots, 2048
    variable _ZN7ckernel4pack18clear_dest_bank_idE
    variable _ZN7ckernel5trisc20dest_register_offsetE
    variable _ZN7ckernel5trisc9bfd_stateE, 64
    variable _ZN14llk_tdma_guard21tdma_guard_armed_maskE
    variable _ZN16llk_reinit_guard18reinit_guard_slotsE, 64
