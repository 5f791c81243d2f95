#compdef footfall
# Reads the commands and options from the program's own help, so it also serves a program that calls
# footfall::main: compdef _footfall my_game

local program=${~words[1]} command i
local -a candidates
for ((i = 2; i < CURRENT; i++)); do
  if [[ $words[i] != -* && $words[i-1] != -C ]]; then
    command=$words[i]
    break
  fi
done

if [[ $PREFIX == -* ]]; then
  candidates=($($program $command --help 2>/dev/null | sed -n 's/^  \(-[^ ]*\).*/\1/p' | tr , ' '))
  _describe -o option candidates
elif [[ -z $command && $words[CURRENT-1] != -C ]]; then
  candidates=(${(f)"$($program --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\)  */\1:/p')"})
  _describe command candidates
else
  _files
fi
