# Prints the module that source.lox imports, 5,000 lines for each unit of size.
awk -v size="${1:-10}" 'BEGIN {
  count = size * 1000
  for (i = 0; i < count; i++) {
    printf "class C%d { init() { this.field%d = %d; } }\n", i, i, i
    printf "fun f%d() { return C%d().field%d; }\n", i, i, i
    printf "var g%d = f%d();\n", i, i
  }
  print "fun branches(n) { var total = 0;"
  for (i = 0; i < count; i++) printf "if (n > g%d) total += 1;\n", i
  print "return total; }\nfun table() { return ["
  for (i = 0; i < count; i++) printf "%d,\n", i
  print "]; }"
}'
