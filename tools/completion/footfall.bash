# shellcheck shell=bash
# Reads the commands and options from the program's own help, so it also serves a program that calls
# footfall::main: complete -o default -F _footfall my_game

_footfall() {
  local program=${COMP_WORDS[0]/#\~/$HOME} typed=${COMP_WORDS[COMP_CWORD]} command='' candidates='' i
  for ((i = 1; i < COMP_CWORD; i++)); do
    if [[ ${COMP_WORDS[i]} != -* && ${COMP_WORDS[i - 1]} != -C ]]; then
      command=${COMP_WORDS[i]}
      break
    fi
  done

  if [[ $typed == -* ]]; then
    candidates=$("$program" ${command:+"$command"} --help 2>/dev/null | sed -n 's/^  \(-[^ ]*\).*/\1/p' | tr , ' ')
  elif [[ -z $command && ${COMP_WORDS[COMP_CWORD - 1]} != -C ]]; then
    candidates=$("$program" --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p')
  fi
  # With no candidate, bash completes file names.
  mapfile -t COMPREPLY < <(compgen -W "$candidates" -- "$typed")
}

complete -o default -F _footfall footfall
