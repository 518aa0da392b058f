llkfuzz: 1
# Mutants of the dataflow API that no program can tell from the original. The reasons are model-labelled.
equivalents:
  - reason: The line is in an `if constexpr` for the dynamic NoC mode, which a static_assert earlier in the same
      function of Quasar's V1 refuses.
    ids:
      - qsr-dataflow-ncrisc_noc_fast_read-75c1bf.0
      - qsr-dataflow-ncrisc_noc_fast_write-800923.0
      - qsr-dataflow-ncrisc_noc_fast_write-09ef3c.0
      - qsr-dataflow-ncrisc_noc_fast_write-ea64a2.0
      - qsr-dataflow-ncrisc_noc_fast_write_loopback_src-3f45be.0
      - qsr-dataflow-ncrisc_noc_fast_write_loopback_src-770639.0
      - qsr-dataflow-ncrisc_noc_blitz_write_setup-69d64b.0
      - qsr-dataflow-ncrisc_noc_blitz_write_setup-774001.0
      - qsr-dataflow-noc_fast_write_dw_inline-9b83c1.0
      - qsr-dataflow-noc_fast_write_dw_inline-fad45c.0
      - qsr-dataflow-noc_fast_write_dw_inline-9851c5.0
      - qsr-dataflow-noc_fast_write_dw_inline_multicast-cc510a.0
      - qsr-dataflow-noc_fast_write_dw_inline_multicast-a9c322.0
      - qsr-dataflow-noc_fast_write_dw_inline_multicast-7bd23f.0
      - qsr-dataflow-noc_fast_atomic_increment-5f877d.0
      - qsr-dataflow-noc_fast_multicast_atomic_increment-2b27a4.0
      - qsr-dataflow-ncrisc_noc_fast_read_with_transaction_id-633cc0.0
      - qsr-dataflow-ncrisc_noc_read_with_state-b52d9b.0
      - qsr-dataflow-ncrisc_noc_write_with_state-e3ff07.0
      - qsr-dataflow-ncrisc_noc_write_with_state-15d69d.0
      - qsr-dataflow-ncrisc_noc_write_with_state-890e50.0
      - qsr-dataflow-noc_fast_write_dw_inline_with_state-fe9c39.0
      - qsr-dataflow-noc_fast_write_dw_inline_with_state-495c4d.0
      - qsr-dataflow-noc_fast_write_dw_inline_with_state-beedfb.0
      - qsr-dataflow-noc_read_with_state-a09abf.0
      - qsr-dataflow-noc_write_with_state-6a6bf4.0
      - qsr-dataflow-noc_write_with_state-72051b.0
      - qsr-dataflow-noc_write_with_state-43c7ad.0
  - reason: The line is in dataflow_api.h's branch for the dynamic NoC mode, and in that mode the header does not
      compile for Quasar, whose ncrisc_dynamic_noc_* functions are static_asserts.
    ids:
      - qsr-dataflow-noc_async_read_barrier-bd7785.0
      - qsr-dataflow-noc_async_write_barrier-4cc896.0
      - qsr-dataflow-noc_async_writes_flushed-6b6e34.0
      - qsr-dataflow-noc_async_posted_writes_flushed-ff7258.0
      - qsr-dataflow-noc_async_atomic_barrier-2dff49.0
      - qsr-dataflow-noc_async_full_barrier-de185c.0
      - qsr-dataflow-noc_async_full_barrier-2d7adc.0
      - qsr-dataflow-noc_async_full_barrier-8d5b07.0
      - qsr-dataflow-noc_async_full_barrier-f10aca.0
      - qsr-dataflow-noc_async_full_barrier-69fe62.0
      - qsr-dataflow-noc_async_read_barrier-a3bca3.0
      - qsr-dataflow-noc_async_full_barrier-1b92eb.0
      - qsr-dataflow-noc_async_read_barrier-5a9c72.0
      - qsr-dataflow-noc_async_write_barrier-1639b7.0
      - qsr-dataflow-noc_async_writes_flushed-9f4d46.0
      - qsr-dataflow-noc_async_posted_writes_flushed-0dc5c9.0
      - qsr-dataflow-noc_async_atomic_barrier-21ced8.0
      - qsr-dataflow-noc_async_read_inc_num_issued-020d00.0
  - reason: The wait is inside `#ifdef ARCH_BLACKHOLE`.
    ids:
      - wh-dataflow-noc_async_read_clear_pcie_state-4d3967.0
      - wh-dataflow-noc_async_write_clear_pcie_state-9b740d.0
      - qsr-dataflow-noc_async_read_clear_pcie_state-4d3967.0
      - qsr-dataflow-noc_async_write_clear_pcie_state-9b740d.0
  - reason: The next statement waits for the acknowledgements of the same writes, and a write is sent before it is
      acknowledged.
    ids:
      - wh-dataflow-ncrisc_noc_full_sync-82e42c.0
      - wh-dataflow-ncrisc_dynamic_noc_full_sync-a7a2cd.0
      - wh-dataflow-noc_async_full_barrier-2d7adc.0
      - wh-dataflow-noc_async_full_barrier-ff861c.0
      - bh-dataflow-ncrisc_noc_sync-d55d58.0
      - bh-dataflow-ncrisc_dynamic_noc_full_sync-592752.0
      - bh-dataflow-noc_async_full_barrier-2d7adc.0
      - bh-dataflow-noc_async_full_barrier-ff861c.0
      - qsr-dataflow-ncrisc_noc_full_sync-69cd0e.0
      - qsr-dataflow-noc_async_full_barrier-ff861c.0
