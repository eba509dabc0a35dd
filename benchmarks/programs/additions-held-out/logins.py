# Finds in a system log the addresses and the hours with the most failed logins, and the slow jobs.
import re
import sys
from collections import Counter

ENTRY = re.compile(r"^\w{3} +\d+ (\d\d):\d\d:\d\d \S+ (\w+)\[\d+\]: (.*)$")
FAILURE = re.compile(r"Failed \w+ for (?:invalid user )?(\w+) from ([\d.]+)")
DURATION = re.compile(r"after (\d+) ms")


def main():
    by_address = Counter()
    by_hour = Counter()
    slow_jobs = 0
    for line in sys.stdin:
        match = ENTRY.search(line)
        if not match:
            continue
        hour, program, message = match.groups()
        if program == "sshd":
            if failed := FAILURE.search(message):
                by_address[failed[2]] += 1
                by_hour[hour] += 1
        elif (took := DURATION.search(message)) and int(took[1]) > 4000:
            slow_jobs += 1

    for counts in (by_address, by_hour):
        for key, count in counts.most_common(5):
            print(key, count)
    print(slow_jobs, "slow jobs")


main()
