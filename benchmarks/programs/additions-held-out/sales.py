# Groups invoices by region and month, and prints the best months with their numbers of customers.
import csv
import sys
from collections import defaultdict


def main():
    cents = defaultdict(int)
    customers = defaultdict(set)
    for sale in csv.DictReader(sys.stdin):
        if sale["returned"] == "yes":
            continue
        key = (sale["region"], sale["date"][:7])
        cents[key] += int(sale["quantity"]) * round(float(sale["unit price"]) * 100)
        customers[key].add(sale["customer"])
    for key in sorted(cents, key=lambda key: -cents[key])[:20]:
        region, month = key
        print(f"{region:8}{month} {cents[key] / 100:.2f} from {len(customers[key])}")


main()
