# The same work as trips.lox.

import csv
import sys


def main():
    groups = {}
    for trip in csv.DictReader(sys.stdin):
        key = trip["city"] + " " + trip["started"][:7]
        if key not in groups:
            groups[key] = {"trips": 0, "minutes": 0, "cents": 0, "noted": 0}
        group = groups[key]
        group["trips"] += 1
        group["minutes"] += int(trip["minutes"])
        group["cents"] += round(float(trip["fare"]) * 100)
        if trip["note"] != "":
            group["noted"] += 1
    for key in sorted(groups):
        print(key, *groups[key].values())


main()
