# Prints the log that logins.lox reads, 26 MB for each unit of the size.
awk -v size="${1:-10}" 'function next_random(n) { seed = seed * 48271 % 2147483647; return seed % n }
BEGIN {
  split("root admin deploy anna git backup test oracle", users)
  seed = 5
  for (i = 0; i < size * 270000; i++) {
    printf "Mar %2d %02d:%02d:%02d gate%d ", next_random(28) + 1, next_random(24), next_random(60),
      next_random(60), next_random(4)
    kind = next_random(10)
    user = users[next_random(8) + 1]
    address = sprintf("198.51.%d.%d", next_random(8), next_random(250))
    if (kind < 4) {
      printf "sshd[%d]: Failed password for %s%s from %s port %d ssh2\n", next_random(60000),
        kind ? "" : "invalid user ", user, address, next_random(60000)
    } else if (kind < 6) {
      printf "sshd[%d]: Accepted publickey for %s from %s port %d ssh2\n", next_random(60000), user,
        address, next_random(60000)
    } else if (kind < 9) {
      printf "CRON[%d]: pam_unix(cron:session): session closed for user %s after %d ms\n",
        next_random(60000), user, next_random(5000)
    } else {
      printf "kernel: [%d.%06d] eth0: link is up, 1000 Mbps, full duplex\n", next_random(900000),
        next_random(1000000)
    }
  }
}'
