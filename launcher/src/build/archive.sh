#!/bin/sh
# Packs target/lox for installing elsewhere. The start-up cache stays out: it fits only one place.
set -eu
archive=target/truffle-lox-$1-$(uname -sm | tr '[:upper:] ' '[:lower:]-').tar.gz
if [ ! -f "$archive" ] || [ target/lox/build-id -nt "$archive" ]; then
  tar -czf "$archive.part" -C target --exclude lox/cache lox
  mv "$archive.part" "$archive"
fi
