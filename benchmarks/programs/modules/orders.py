# The same work as orders.lox.

import json
import sys


def main():
    orders = json.loads(sys.stdin.read())
    revenue = 0
    for order in orders:
        cents = sum(item["count"] * round(item["price"] * 100) for item in order["items"])
        order["cents"] = cents
        revenue += cents
    text = json.dumps(orders, ensure_ascii=False, separators=(",", ":"))
    print(len(orders), revenue, len(text))
    print(json.dumps(orders[-1], ensure_ascii=False, indent=2))


main()
