# The same work as lists.lox.

import sys

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


def count_primes(limit):
    composite = [False] * (limit + 1)
    primes = []
    for n in range(2, limit + 1):
        if composite[n]:
            continue
        primes.append(n)
        for multiple in range(n * n, limit + 1, n):
            composite[multiple] = True
    return len(primes)


def cheapest_descent(tolls):
    rows = [[0] * 100]
    for start in range(0, len(tolls), 100):
        above = rows[-1]
        row = []
        for i, best in enumerate(above):
            if i > 0 and above[i - 1] < best:
                best = above[i - 1]
            if i < 99 and above[i + 1] < best:
                best = above[i + 1]
            row.append(best + tolls[start + i])
        rows.append(row)
    return rows.pop()[50]


def total_span(values):
    stack = []
    total = 0
    for i, value in enumerate(values):
        while stack and values[stack[-1]] <= value:
            stack.pop()
        if stack:
            total += i - stack[-1]
        stack.append(i)
    return total


def sum_of_even_squares(values):
    evens = [x for x in values if x % 2 == 0]
    return sum([x * x for x in evens])


count = size * 80000
for turn in range(20):
    values = [random_below(1000) for _ in range(count)]
    print(count_primes(count + turn * 100), cheapest_descent(values))
    print(total_span(values), sum_of_even_squares(values))
