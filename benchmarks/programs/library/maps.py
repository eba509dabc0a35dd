# The same work as maps.lox.

import sys

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


def count_names(names, draws):
    counts = {}
    for _ in range(draws):
        name = names[random_below(random_below(len(names)) + 1)]
        counts[name] = counts.get(name, 0) + 1
    return sum(len(name) * count for name, count in counts.items()) + len(counts)


def toggle_sessions(users, events):
    opened_at = {}
    total = 0
    for time in range(events):
        user = random_below(users) * 7919
        if user in opened_at:
            total += time - opened_at.pop(user)
        else:
            opened_at[user] = time
    return total + len(opened_at)


class Owner:
    def __init__(self, rate):
        self.rate = rate


def group_by_owner(owners, items):
    groups = {}
    for item in range(items):
        groups.setdefault(owners[random_below(len(owners))], []).append(item)
    return sum(owner.rate * len(group) for owner, group in groups.items())


keys = size * 4500
names = [f"user-{i}" for i in range(keys)]
owners = [Owner(i % 10) for i in range(keys)]
for _ in range(20):
    print(count_names(names, keys * 10))
    print(toggle_sessions(keys, keys * 10))
    print(group_by_owner(owners, keys * 3))
