# Part of bin/lox: sets `users_options` to LOX_JAVA_OPTS. In front of them go options that undo any
# in conf/jvm.options that would clash with them. Empties `cache` if they can't be used with one.

# Sizes in kilobytes: -Xms and -Xmn of conf/jvm.options, and the room for the cache's objects.
usual_initial=$((144 * 1024))
usual_young=$((66 * 1024))
least_old=$((8 * 1024))

# Prints an option's size in kilobytes, and nothing for a mistake, which the JVM will report.
kilobytes() {
  size=${1#-Xm?}
  size=${size#*=}
  digits=${size%[kKmMgG]}
  case $digits in '' | 0* | *[!0-9]*) return ;; esac
  case $size in
    *[kK]) echo "$digits" ;;
    *[mM]) echo $((digits * 1024)) ;;
    *[gG]) echo $((digits * 1024 * 1024)) ;;
    *) echo $((digits / 1024)) ;;
  esac
}

initial= limit= young= overrides=
for option in $LOX_JAVA_OPTS; do
  case $option in
    -Xms* | -XX:InitialHeapSize=*) initial=$(kilobytes "$option") ;;
    -Xmx* | -XX:MaxHeapSize=*) limit=$(kilobytes "$option") ;;
    -Xmn* | -XX:NewSize=*) young=$(kilobytes "$option") ;;
    -XX:+UseG1GC | -XX:+UseSerialGC | -XX:+UseZGC | -XX:+UseShenandoahGC)
      overrides="$overrides -XX:-UseParallelGC"
      ;;
    -Xint | -XX:-EnableJVMCI) overrides="$overrides -Dtruffle.UseFallbackRuntime=true" ;;
    -Xshare:* | -XX:SharedArchiveFile=*) cache= ;;
  esac
done

if [ -z "$initial" ]; then
  initial=$((${limit:-usual_initial} < usual_initial ? ${limit:-0} : usual_initial))
fi
if [ "$initial" -lt $usual_initial ]; then
  young=${young:-$((initial / 3))}
  overrides="$overrides -Xms${initial}k -Xmn${young}k"
fi
[ $((initial - ${young:-usual_young})) -lt $least_old ] && cache=
users_options="-Dlox.hasUsersOptions=true $overrides $LOX_JAVA_OPTS"
