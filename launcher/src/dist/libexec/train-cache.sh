# Part of bin/lox: trains a start-up cache for this installation, and sets `cache` to its folder.
# Lox also runs without one, only slower, so `cache` is left empty when there is no place for it.

jvm() {
  "$java" "$options" "$attach" -p "$home/lib" -XX:ErrorFile="$work/crash" "$@"
}

# Records a training run, makes a cache of the recording, and tries the cache out.
attempt() {
  main=dev.trufflelox.launcher/dev.trufflelox.launcher
  recording=-XX:AOTConfiguration=$work/recording
  jvm -XX:AOTMode=record "$recording" -m $main.Training "$home/share/training" &&
    jvm -XX:AOTMode=create "$recording" -XX:AOTCache="$work/lox.aot" -m $main.Training &&
    jvm -XX:AOTMode=on -XX:AOTCache="$work/lox.aot" -m $main.Main /dev/null
} </dev/null >/dev/null 2>"$work/log"

# Works under a name of its own and then renames, so two first runs can't harm each other.
train() (
  work=$1/training.$$
  trap 'rm -rf "$work"' EXIT
  trap 'exit 130' HUP INT TERM
  mkdir -p "$work" || exit
  # JDK 25 now and then crashes in writing a cache, or writes one that crashes it at each start.
  if attempt || attempt || attempt; then
    printf '%s\n' "$build_id $home" >"$work/trained-for" &&
      touch -r "$home/build-id" "$work/trained-for" &&
      mv -f "$work/lox.aot" "$work/trained-for" "$1"
  else
    echo "lox: could not make the start-up cache in $1. LOX_CACHE=off does without it." >&2
    tail -n 20 "$work/log" >&2
    exit 1
  fi
)

cache=
for folder in "$own_cache" "$user_cache"; do
  if mkdir -p "$folder" 2>/dev/null && [ -w "$folder" ]; then
    [ -t 2 ] && echo "lox: preparing a start-up cache. This happens once." >&2
    train "$folder" && cache=$folder
    break
  fi
done
