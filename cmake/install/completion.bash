# Bash completion for temper. Commands and options come from the program's own help.
_temper() {
  local program=$1 word=$2 previous=$3 choices=
  if ((COMP_CWORD == 1)); then
    choices=$("$program" --help | sed -n 's/^  \([a-z]*\)  .*/\1/p')
  elif [[ $word == -* ]]; then
    choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-. \[ \)\{0,1\}\(--[a-z-]*\).*/\2/p')
  elif [[ $previous == --strategy ]]; then
    choices="guided random exhaustive"
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# With nothing to offer, the shell completes a file's name.
complete -o default -F _temper temper
