# For each pull request, a sharded sign-off and the tests on each supported system. Each night, fuzzing.
# To check a tt-metal checkout and not the pinned release, check that out too and set TT_METAL_HOME.
name: llkfuzz

on:
  pull_request:
  schedule:
    - cron: "0 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  XDG_CACHE_HOME: ${{ github.workspace }}/.cache

jobs:
  shard:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: .cache
          key: images-${{ matrix.shard }}-${{ github.sha }}
          restore-keys: images-${{ matrix.shard }}-
      # The merged report gives the verdict. A shard that wrote none makes the merge fail.
      - run: ./dev signoff --shard "${{ matrix.shard }}/4" --out "shards/${{ matrix.shard }}" || true
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shards

  sign-off:
    needs: shard
    runs-on: ubuntu-24.04
    permissions:
      actions: read
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - run: ./dev build && build/llkfuzz merge shards/* --out llkfuzz-out
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: report
          path: llkfuzz-out
      - uses: github/codeql-action/upload-sarif@v3
        if: always() && hashFiles('llkfuzz-out/report.sarif') != ''
        with:
          sarif_file: llkfuzz-out/report.sarif
          category: llkfuzz

  test:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    container: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: ["debian:12", "ubuntu:22.04", "ubuntu:24.04"]
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test

  fuzz:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        arch: [wormhole, blackhole, quasar]
        target: [asserts, sequences, noc]
    env:
      KEY: corpus-${{ matrix.arch }}-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: corpus
          key: ${{ env.KEY }}-${{ github.run_id }}
          restore-keys: ${{ env.KEY }}-
      - run: ./dev build
      - run: build/llkfuzz fuzz "${{ matrix.target }}" --arch "${{ matrix.arch }}" --time 14400 --corpus corpus
      # A night with findings keeps its corpus too.
      - uses: actions/cache/save@v4
        if: always()
        with:
          path: corpus
          key: ${{ env.KEY }}-${{ github.run_id }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: report-${{ matrix.arch }}-${{ matrix.target }}
          path: llkfuzz-out
