# The same work as exceptions.lox.

import sys

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


class OutOfStock(Exception):
    def __init__(self, missing):
        super().__init__("Out of stock.")
        self.missing = missing


released = 0


def reserve(quantity, depth):
    if depth > 0:
        return reserve(quantity, depth - 1) + 1
    if quantity < 10:
        raise ValueError("The order is too small.")
    if quantity > 75:
        raise OutOfStock(quantity - 75)
    return quantity


def reserve_locked(quantity):
    global released
    try:
        return reserve(quantity, random_below(5))
    finally:
        released += 1


def order(quantity):
    try:
        return reserve_locked(quantity)
    except OutOfStock as error:
        return quantity - error.missing


def main(orders):
    shipped = complaints = 0
    for _ in range(orders):
        try:
            shipped += order(random_below(100))
        except ValueError as error:
            complaints += len(str(error))
    print(shipped, complaints, released)


main(size * 1400000)
