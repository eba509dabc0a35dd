# Prints the web server's log that requests.lox reads, 20 MB for each unit of the size.
awk -v size="${1:-10}" 'function next_random(n) { seed = seed * 48271 % 2147483647; return seed % n }
BEGIN {
  split("GET GET GET POST PUT", methods)
  split("200 200 200 200 304 404 500", statuses)
  split("users orders static search", areas)
  split("Mozilla/5.0 (X11; Linux x86_64) Firefox/128.0|curl/8.5.0|ExampleBot/2.1 (crawler)", agents, "|")
  seed = 1
  for (i = 0; i < size * 160000; i++) {
    if (i % 50 == 0) print "worker " next_random(16) " restarted"
    printf "10.%d.%d.%d - - [%02d/Mar/2024:%02d:%02d:%02d +0000] \"%s /%s/%d/page/%d HTTP/1.1\"",
      next_random(4), next_random(256), next_random(256), next_random(28) + 1, next_random(24),
      next_random(60), next_random(60), methods[next_random(5) + 1], areas[next_random(4) + 1],
      next_random(100000), next_random(40)
    printf " %s %d \"-\" \"%s\"\n", statuses[next_random(7) + 1], next_random(20000),
      agents[next_random(3) + 1]
  }
}'
