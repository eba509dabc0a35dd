
# The build adds this to picocli's script, which knows "--option value" but not "--option=value".
_lox() {
  local -a COMP_WORDS=("${COMP_WORDS[@]}")
  # Bash makes a word of the "=".
  if [[ ${COMP_WORDS[COMP_CWORD]} == = ]]; then
    COMP_WORDS[COMP_CWORD]=
  elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == = ]]; then
    COMP_WORDS[COMP_CWORD - 1]=${COMP_WORDS[COMP_CWORD - 2]}
  elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == --@(cpusampler|dap|inspect) ]]; then
    # Without an "=" these take no value, and the program's file comes next.
    COMP_WORDS[COMP_CWORD - 1]=--strict
  fi
  _complete_lox
  # Where nothing matches, offer any file.
  compopt -o default
}

complete -F _lox lox
