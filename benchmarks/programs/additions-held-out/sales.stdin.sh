# Prints the CSV that sales.lox reads, 7 MB for each unit of the size.
awk -v size="${1:-10}" 'function next_random(n) { seed = seed * 48271 % 2147483647; return seed % n }
BEGIN {
  split("North South East West Central", regions)
  split("kettle|lamp|\"desk, oak\"|chair|\"monitor 27\"\"\"|café table|shelf|rug", products, "|")
  seed = 11
  printf "invoice,date,region,customer,product,quantity,unit price,returned\r\n"
  for (i = 0; i < size * 120000; i++) {
    printf "INV-%07d,%d-%02d-%02d,%s,C%05d,%s,%d,%d.%02d,%s\r\n", i, 2022 + next_random(3),
      next_random(12) + 1, next_random(28) + 1, regions[next_random(5) + 1], next_random(20000),
      products[next_random(8) + 1], next_random(12) + 1, next_random(400) + 5, next_random(100),
      next_random(25) ? "no" : "yes"
  }
}'
