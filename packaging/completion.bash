# shellcheck shell=bash
# Completion for llkfuzz. Commands, options and their choices are read from the program's own --help.

# Prints the choices of an option whose help begins "a, b or c".
_llkfuzz_choices() {
    sed -En "s/^ .*$1=[A-Z]+ +//p" | sed -E 's/ \([^)]*\)//g' |
        sed -En 's/^(([a-z-]+, )*[a-z-]+),? or ([a-z-]+).*/\1 \3/p' | tr -d ,
}

_llkfuzz() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help words
    COMPREPLY=()
    # Bash splits --arch=wormhole into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if ((COMP_CWORD == 1)); then
        words=$("$1" --help 2>/dev/null | sed -En 's/^  ([a-z-]+) .*/\1/p')
    else
        help=$(ARGP_HELP_FMT=rmargin=2000,opt-doc-col=60 "$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
        if [[ $current == -* ]]; then
            words=$(sed -En 's/^ +(-., )?(--[a-z-]+).*/\2/p' <<<"$help")
        elif [[ $previous =~ ^--[a-z-]+$ && $help == *" $previous="* ]]; then
            words=$(_llkfuzz_choices "$previous" <<<"$help")
        else
            words=$(sed -En '1s/.*\] ([a-z-]+(\|[a-z-]+)+).*/\1/p' <<<"$help" | tr '|' ' ')
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _llkfuzz llkfuzz
