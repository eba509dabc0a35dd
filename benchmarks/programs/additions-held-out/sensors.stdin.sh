# Prints the JSON that sensors.lox reads, 10 MB for each unit of the size.
awk -v size="${1:-10}" 'function next_random(n) { seed = seed * 48271 % 2147483647; return seed % n }
BEGIN {
  split("boiler roof cellar Gewächshaus dock lobby", places)
  split("temperature humidity pressure", kinds)
  seed = 3
  printf "{\"site\": \"north works\", \"devices\": [\n"
  for (i = 0; i < size * 21000; i++) {
    printf "%s{\"id\": \"dev-%06d\", \"kind\": \"%s\", \"online\": %s, ", i ? ",\n" : "", i,
      kinds[next_random(3) + 1], next_random(10) ? "true" : "false"
    printf "\"location\": {\"place\": \"%s\", \"lat\": 52.%04d1, \"lon\": 13.%04d7}, ",
      places[next_random(6) + 1], next_random(10000), next_random(10000)
    printf "\"remark\": %s, \"readings\": [", next_random(4) ? "null" : "\"said \\\"drifts\\\"\\nsince May\""
    count = next_random(9) + 3
    for (j = 0; j < count; j++) {
      printf "%s{\"at\": %d, \"value\": %d.%d, \"ok\": %s}", j ? ", " : "",
        1700000000 + next_random(9000000), next_random(100), next_random(9) + 1,
        next_random(20) ? "true" : "false"
    }
    printf "]}"
  }
  printf "\n]}\n"
}'
