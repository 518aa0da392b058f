#!/usr/bin/env bash
# Prints the manual page of the llkfuzz program that is given, from its own --help, so that the two cannot drift apart.
set -euo pipefail
program=$1
export LC_ALL=C ARGP_HELP_FMT=rmargin=2000,opt-doc-col=60,no-dup-args-note

escape() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/^[.']/\\\\\\&&/"
}

# Turns argp's lines of options into tagged paragraphs.
options() {
    escape | sed -En 's/^ {2,6}(\\-([^ ]| [^ ])*) {2,}(.*)/.TP\n.B \1\n\\\&\3/p'
}

overview=$("$program" --help)
cat <<TEXT
.TH LLKFUZZ 1 "" "$("$program" --version)" "User Commands"
.SH NAME
llkfuzz \- fuzzing and conformance harness for Tenstorrent kernels
.SH SYNOPSIS
.B llkfuzz
.IR COMMAND " [" OPTION ]...
.SH DESCRIPTION
$(sed -n 2p <<<"$overview" | escape)
.SH COMMANDS
TEXT
sed -En 's/^  ([a-z-]+) .*/\1/p' <<<"$overview" | while read -r command; do
    help=$("$program" "$command" --help | sed '/^ Options of every command/,$d')
    sed -En '1s/^Usage: (.*)/\1/p' <<<"$help" | escape | sed 's/.*/.SS "&"/'
    sed -En '2,$ { s/^ +or: +/or: /; /^[^ ]/p }' <<<"$help" | escape | sed 's/$/\n.br/'
    options <<<"$help"
done
echo '.SH OPTIONS OF EVERY COMMAND'
"$program" doctor --help | sed -n '/^ Options of every command/,$p' | options
cat <<TEXT
.SH EXIT STATUS
$(sed -n 's/^Exit status: //p' <<<"$overview")
.SH ENVIRONMENT
.TP
.B TT_METAL_HOME
The tree to check, if neither \-\-tree nor \-\-release is given.
.TP
.B XDG_CACHE_HOME
Downloads and compiled images are kept in its folder llkfuzz (default: ~/.cache).
.TP
.B LLKFUZZ_CACHE_SIZE
The most that compiled images may take there, such as 500M (default: 4G).
.TP
.B LLKFUZZ_COMPILER
The compiler, if \-\-compiler is not given.
.TP
.B LLKFUZZ_DATA
The guest sources, waivers and examples, if not those that were installed.
.SH SEE ALSO
The manual is in share/doc/llkfuzz under the installation's prefix, and the examples are in
share/llkfuzz/corpora/examples.
TEXT
