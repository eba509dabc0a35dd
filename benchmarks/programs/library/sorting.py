# The same work as sorting.lox.

import sys

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


def mix(check, value):
    return (check * 31 + value) % 1000003


def sort_numbers(count):
    numbers = [random_below(1000000000) for _ in range(count)]
    numbers.sort()
    check = 0
    for number in numbers:
        check = mix(check, number)
    return check


def sort_strings(count):
    names = [f"item-{random_below(2000000)}" for _ in range(count)]
    names.sort()
    check = 0
    for name in names:
        check = mix(check, len(name))
    return check


class Player:
    def __init__(self, id, score):
        self.id = id
        self.score = score


def sort_records(count):
    players = [Player(random_below(1000000), random_below(1000)) for _ in range(count)]
    players.sort(key=lambda player: (-player.score, player.id))
    check = 0
    for player in players:
        check = mix(check, player.id)
    return check


count = size * 7500
for _ in range(20):
    print(sort_numbers(count * 2), sort_strings(count), sort_records(count))
