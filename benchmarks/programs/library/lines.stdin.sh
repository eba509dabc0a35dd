# Prints the web server's log that lines.lox reads. The argument is the size.
awk -v size="${1:-10}" 'BEGIN {
  split("GET GET GET POST PUT", methods)
  split("200 200 200 200 304 404 500", statuses)
  seed = 1
  for (i = 0; i < size * 750000; i++) {
    seed = seed * 48271 % 2147483647
    if (i % 100 == 0) print "# checkpoint " i
    printf "host%d %s /page/%d %s %d\n",
      seed % 251, methods[seed % 5 + 1], seed % 9973, statuses[seed % 7 + 1], seed % 20011
  }
}'
