# The same work as sales.lox.

import sys
import time
from collections import defaultdict

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


REGIONS = ["north", "south", "east", "west", "centre", "coast", "islands", "abroad"]


def make_csv(orders):
    lines = ["date,region,customer,product,quantity,price"]
    for _ in range(orders):
        date = f"2024-{1 + random_below(12):02}-{1 + random_below(28):02}"
        region = REGIONS[random_below(len(REGIONS))]
        customer = f"customer-{random_below(orders // 5)}"
        product = f"SKU{1000 + random_below(random_below(2000) + 1)}"
        quantity = 1 + random_below(12)
        price = (99 + random_below(20000)) / 100
        lines.append(f"{date},{region},{customer},{product},{quantity},{price:.2f}")
    return "\n".join(lines)


def parse(csv):
    first, *lines = csv.split("\n")
    header = first.split(",")
    rows = []
    for line in lines:
        row = dict(zip(header, line.split(",")))
        row["quantity"] = int(row["quantity"])
        row["cents"] = round(float(row["price"]) * 100) * row["quantity"]
        rows.append(row)
    return rows


def summarise(rows, name_of):
    groups = defaultdict(list)
    for row in rows:
        groups[name_of(row)].append(row)
    summaries = []
    for name, group in groups.items():
        units = cents = 0
        for row in group:
            units += row["quantity"]
            cents += row["cents"]
        summaries.append({"name": name, "orders": len(group), "units": units, "cents": cents})
    return sorted(summaries, key=lambda summary: (-summary["cents"], summary["name"]))


def format_line(summary):
    revenue = summary["cents"] / 100
    return f"{summary['name']:<20}{summary['orders']:>8}{summary['units']:>8}{revenue:>14.2f}"


def print_top(rows, name_of):
    lines = [format_line(summary) for summary in summarise(rows, name_of)]
    print("\n".join(lines[:3]))
    table = "\n".join(lines)
    print(f"{len(lines)} lines, {len(table)} characters")


def report(csv):
    rows = parse(csv)
    print_top(rows, lambda row: f"{row['region']} {row['date'][:7]}")
    print_top(rows, lambda row: row["product"])
    print_top(rows, lambda row: row["customer"])


csv = make_csv(size * 12000)
for _ in range(8):
    start = time.perf_counter()
    report(csv)
    print("round seconds:")
    print(time.perf_counter() - start)
