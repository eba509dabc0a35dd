# The same work as lines.lox.

import sys


def main():
    bytes_by_host = {}
    requests = failures = 0

    for line in sys.stdin:
        if line.startswith("#"):
            continue
        host, method, _, status, sent = line.split(" ")
        requests += 1
        if method != "GET" and int(status) >= 400:
            failures += 1
        bytes_by_host[host] = bytes_by_host.get(host, 0) + int(sent)

    print(requests, failures)
    for host in sorted(bytes_by_host):
        print(host, bytes_by_host[host])


main()
