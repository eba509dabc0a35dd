# Completion of the lox command for bash. Source this file from ~/.bashrc.

_lox() {
  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} command= each
  # Bash makes a word of the "=" in --option=value.
  if [[ $word == = ]]; then
    word=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  elif [[ $option == --cpusampler ]]; then
    option=
  fi
  for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $each == check || $each == test ]] && command=${command:-$each}
  done

  local choices=
  case $option in
    --diagnostics) choices='auto book rich' ;;
    --dialect) choices='java c' ;;
    --cpusampler) choices='histogram calltree json flamegraph' ;;
    --lox.Tables) choices='linear robin-hood swiss' ;;
    --with | --junit | --lcov)
      COMPREPLY=()
      return
      ;;
  esac
  if [[ -z $choices && $word == -* ]]; then
    choices='--strict --diagnostics --coverage --lcov --help --lox.Tables --lox.MaxCallDepth'
    case $command in
      '') choices+=' --eval --dap --inspect --cpusampler --version' ;;
      test) choices+=' --with --dialect --filter --exclude --timeout --jobs --junit' ;;
    esac
  fi

  COMPREPLY=()
  while IFS= read -r each; do COMPREPLY+=("$each"); done < <(
    if [[ -n $choices ]]; then
      compgen -W "$choices" -- "$word"
    else
      [[ -n $command ]] || compgen -W 'check test' -- "$word"
      compgen -d -- "$word"
      compgen -f -X '!*.lox' -- "$word"
    fi
  )
}

complete -o filenames -o default -F _lox lox
