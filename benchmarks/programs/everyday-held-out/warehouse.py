# The same work as warehouse.lox.

import sys
import time
from collections import Counter, defaultdict, deque

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


def make_journal(entries):
    articles = entries // 20

    def article():
        return 400000 + 7 * random_below(random_below(articles) + 1)

    journal = []
    open_ids = []
    for i in range(entries):
        kind = random_below(10)
        if kind < 3:
            journal.append(f"receive {article()} {5 + random_below(20)} {100 + random_below(4000)}")
        elif kind < 7 or not open_ids:
            words = [f"order SO-{i} C{random_below(articles)}"]
            words += [f"{article()}x{1 + random_below(6)}" for _ in range(1 + random_below(4))]
            journal.append(" ".join(words))
            open_ids.append(f"SO-{i}")
        else:
            order_id = open_ids.pop(-1 - random_below(min(len(open_ids), 500)))
            journal.append(f"{'cancel' if random_below(8) == 0 else 'ship'} {order_id}")
    return journal


class Warehouse:
    def __init__(self):
        self.lots = defaultdict(deque)
        self.available = defaultdict(int)
        self.orders = {}
        self.shortages = Counter()
        self.ledger = defaultdict(int)

    def post(self, debit, credit, cents):
        self.ledger[debit] += cents
        self.ledger[credit] -= cents

    def receive(self, article, units, cost):
        self.lots[article].append({"units": units, "cost": cost})
        self.available[article] += units
        self.post("stock", "suppliers", units * cost)

    def order(self, order_id, customer, lines):
        reserved = defaultdict(int)
        for line in lines:
            article, units = map(int, line.split("x"))
            if self.available[article] >= units:
                self.available[article] -= units
                reserved[article] += units
            else:
                self.shortages[article] += units
        self.orders[order_id] = {"customer": customer, "reserved": reserved}

    def cancel(self, order_id):
        for article, units in self.orders.pop(order_id)["reserved"].items():
            self.available[article] += units

    def take(self, article, units):
        lots = self.lots[article]
        cents = 0
        while units > 0:
            lot = lots[0]
            taken = min(units, lot["units"])
            cents += taken * lot["cost"]
            units -= taken
            lot["units"] -= taken
            if lot["units"] == 0:
                lots.popleft()
        return cents

    def ship(self, order_id):
        order = self.orders.pop(order_id)
        cents = sum(self.take(article, units) for article, units in order["reserved"].items())
        self.post("cost of sales", "stock", cents)
        self.post(f"customers:{order['customer']}", "sales", cents + cents // 4)


def replay(journal):
    warehouse = Warehouse()
    for entry in journal:
        words = entry.split(" ")
        action = words[0]
        if action == "receive":
            warehouse.receive(int(words[1]), int(words[2]), int(words[3]))
        elif action == "order":
            warehouse.order(words[1], words[2], words[3:])
        elif action == "ship":
            warehouse.ship(words[1])
        else:
            warehouse.cancel(words[1])
    return warehouse


def report(journal):
    warehouse = replay(journal)
    print(f"{len(warehouse.lots)} articles, {len(warehouse.orders)} open orders")
    balances = defaultdict(int)
    for account, cents in warehouse.ledger.items():
        balances[account.split(":")[0]] += cents
    for account, cents in sorted(balances.items()):
        print(f"  {account}: {cents / 100:.2f}")
    for article, units in warehouse.shortages.most_common(3):
        print(f"  article {article} is short by {units}")


journal = make_journal(size * 16000)
for _ in range(8):
    start = time.perf_counter()
    report(journal)
    print("round seconds:")
    print(time.perf_counter() - start)
