# Prints the CSV that trips.lox reads, 10 MB for each unit of the size.
awk -v size="${1:-10}" 'function next_random(n) { seed = seed * 48271 % 2147483647; return seed % n }
BEGIN {
  split("Zürich Oslo Lisbon Kraków Nairobi Osaka Denver", cities)
  split("card cash voucher", payments)
  seed = 1
  printf "id,started,city,driver,minutes,fare,payment,note\r\n"
  for (i = 0; i < size * 150000; i++) {
    printf "%d,2024-%02d-%02d %02d:%02d,%s,driver %d,%d,%d.%02d,%s,%s\r\n", i, next_random(12) + 1,
      next_random(28) + 1, next_random(24), next_random(60), cities[next_random(7) + 1],
      next_random(5000), next_random(90) + 1, next_random(120), next_random(100),
      payments[next_random(3) + 1], next_random(6) ? "" : "\"late, and \"\"lost\"\" twice\""
  }
}'
