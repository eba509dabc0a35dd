# Part of bin/lox: trains a start-up cache for this installation, and sets `cache` to its folder.
# Lox also runs without one, only slower, so `cache` is left empty when there is no place for it.

# A recording and the cache that is made of it, with some to spare.
needed_kilobytes=160000
minutes_in_a_day=1440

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
  mkdir -p "$work" 2>/dev/null && touch "$work/log" 2>/dev/null || exit
  [ -t 2 ] && echo "lox: preparing a start-up cache. This happens once." >&2
  # JDK 25 now and then crashes in writing a cache, or writes one that crashes it at each start.
  { attempt || attempt || attempt; } && publish "$1" 2>>"$work/log" && exit
  mv -f "$work/log" "$1/failed" 2>/dev/null && touch "$1/failed"
  [ -t 2 ] && echo "lox: running without a start-up cache. $1/failed says why." >&2
  exit 1
)

# Without the sync, a power cut could leave a file with the right name and half of its content.
publish() {
  printf '%s\n' "$build_id $home" "$(command -p cksum <"$work/lox.aot")" >"$work/trained-for" &&
    touch -r "$stamp" "$work/lox.aot" "$work/trained-for" && sync "$work/lox.aot" &&
    mv -f "$work/lox.aot" "$work/trained-for" "$1"
}

# Deletes a stale cache. After a day, also deletes the files of a killed training run, and the
# record of a failed one, so that training is tried again.
tidy() {
  fits "$1" || rm -f "$1/lox.aot"
  find "$1/." ! -name . -prune \( -name 'training.*' -o -name failed \) \
    -mmin +$minutes_in_a_day -exec rm -rf {} +
}

has_room() {
  df -Pk "$1" | awk -v needed=$needed_kilobytes 'NR == 2 && $4 < needed { exit 1 }'
}

can_train_in() {
  mkdir -p "$1" && [ -w "$1" ] || return
  tidy "$1"
  has_room "$1"
} 2>/dev/null

cache=
if can_train_in "$own_cache"; then
  cache=$own_cache
# The XDG Base Directory Specification keeps other users out of the folders that are made.
elif [ -n "$user_cache" ] && (umask 077 && can_train_in "$user_cache"); then
  cache=$user_cache
fi
if [ -n "$cache" ] && { [ -f "$cache/failed" ] || ! train "$cache"; }; then
  cache=
fi
