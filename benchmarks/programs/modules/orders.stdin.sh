# Prints the JSON that orders.lox reads, 10 MB for each unit of the size.
awk -v size="${1:-10}" 'function next_random(n) { seed = seed * 48271 % 2147483647; return seed % n }
BEGIN {
  split("Zürich Oslo Lisbon Kraków Nairobi Osaka Denver", cities)
  split("new paid shipped returned", states)
  seed = 1
  print "["
  for (i = 0; i < size * 26500; i++) {
    printf "%s{\"id\": %d, \"state\": \"%s\", \"gift\": %s, \"coupon\": null,", i ? "," : "", i,
      states[next_random(4) + 1], next_random(9) ? "false" : "true"
    printf " \"customer\": {\"name\": \"Customer %d\", \"email\": \"user%d@example.com\",",
      next_random(90000), next_random(90000)
    printf " \"city\": \"%s\", \"place\": [%d.%05d1, %d.%05d1]},", cities[next_random(7) + 1],
      next_random(80) + 1, next_random(100000), next_random(170) + 1, next_random(100000)
    printf " \"note\": \"Leave it at door %d%s\", \"items\": [", next_random(500),
      next_random(5) ? "" : ",\\nand ring \\\"twice\\\""
    for (n = next_random(4); n >= 0; n--) {
      printf "{\"sku\": \"SKU-%d\", \"count\": %d, \"price\": %d.%d5}%s", next_random(20000),
        next_random(5) + 1, next_random(200), next_random(10), n ? ", " : ""
    }
    print "]}"
  }
  print "]"
}'
