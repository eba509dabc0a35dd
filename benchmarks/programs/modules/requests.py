# The same work as requests.lox.

import re
import sys


def main():
    request = re.compile(
        r'^(\S+) \S+ \S+ \[([^\]]+)\] "(\w+) (\S+) [^"]*" (\d{3}) (\d+) "[^"]*" "([^"]*)"'
    )
    robot = re.compile("bot|crawler|spider", re.IGNORECASE)
    id = re.compile(r"\d+")

    others = robots = sent = 0
    failures = {}
    for line in sys.stdin:
        match = request.search(line)
        if match is None:
            others += 1
            continue
        parts = match.groups()
        sent += int(parts[5])
        if robot.search(parts[6]):
            robots += 1
        if int(parts[4]) >= 400:
            route = parts[2] + " " + id.sub(":id", parts[3])
            failures[route] = failures.get(route, 0) + 1
    print(others, robots, sent)
    for route in sorted(failures):
        print(route, failures[route])


main()
