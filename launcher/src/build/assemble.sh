#!/bin/sh
# Puts the distribution together in target/lox, redoing only the parts whose inputs have changed.
# Maven runs it in launcher/, with the jars as a class path and the JDK in TOOLCHAIN_JAVA_HOME.
set -eu
jdk=${TOOLCHAIN_JAVA_HOME:-${JAVA_HOME:?no JDK was selected}}
jdk=${jdk%/bin/java}
dist=target/lox

# The JDK's own jdk.graal.compiler is an empty stand-in. Leaving it out lets the real one sit on
# the plain module path, and only there can the start-up cache hold it.
modules=java.logging,java.management,java.sql,java.xml,jdk.internal.vm.ci,jdk.management,jdk.unsupported

set -f
IFS=:
set -- $1
unset IFS
set +f

is_current() {
  [ -f "$1" ] && [ "$(cat "$1")" = "$2" ]
}

# Truffle would otherwise unpack this library into the user's home, and look for it at each start.
unpack_attach_library() {
  os=$(uname -s | tr '[:upper:]' '[:lower:]')
  case $(uname -m) in
    x86_64) arch=amd64 ;;
    *) arch=aarch64 ;;
  esac
  folder=META-INF/resources/engine/libtruffleattach/$os/$arch/bin
  (cd $dist && "$jdk/bin/jar" xf lib/truffle-api-*.jar "$folder")
  mv $dist/"$folder"/* $dist/libexec/libtruffleattach.so
  rm -r $dist/META-INF
}

write_bash_completion() {
  $dist/runtime/bin/java -XX:TieredStopAtLevel=1 -cp "$dist/lib/*" \
    dev.trufflelox.launcher.cli.BashCompletion >$dist/share/completions/lox.bash
  cat src/build/completion.bash >>$dist/share/completions/lox.bash
}

runtime_id=$({ cat "$jdk/release"; echo $modules; } | cksum)
if ! is_current $dist/runtime/build-id "$runtime_id"; then
  echo "[INFO] Linking the Java runtime"
  rm -rf $dist
  "$jdk/bin/jlink" -J-XX:TieredStopAtLevel=1 --add-modules $modules --no-header-files --no-man-pages \
    --output $dist/runtime
  echo "$runtime_id" >$dist/runtime/build-id
fi

build_id=$({ cat "$@" "$0" src/build/completion.bash; find src/dist -type f -exec cksum {} + | sort; } | cksum)
if ! is_current $dist/build-id "$build_id"; then
  find $dist -mindepth 1 -maxdepth 1 ! -name runtime -exec rm -rf {} +
  cp -R src/dist/. $dist
  # Only a JVM for Linux knows this option.
  [ "$(uname -s)" = Linux ] || grep -v HugePages src/dist/conf/jvm.options >$dist/conf/jvm.options
  mkdir $dist/lib
  cp "$@" $dist/lib
  unpack_attach_library
  write_bash_completion
  echo "$build_id" >$dist/build-id
fi

# The first run trains the start-up cache.
echo "[INFO] Preparing the start-up cache"
$dist/bin/lox /dev/null
if [ -f $dist/cache/failed ]; then
  echo "[WARNING] Lox will start slowly: $dist/cache/failed says why it has no start-up cache"
fi
touch target/assembled
