# The same work as memoised.lox.

import math
import sys
import time
from functools import cache

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


def random_text(length):
    return "".join("acgt"[random_below(4)] for _ in range(length))


def longest_collatz_chain(limit):
    memo = {1: 1}

    def chain_length(n):
        if n in memo:
            return memo[n]
        length = memo[n] = 1 + chain_length(n // 2 if n % 2 == 0 else 3 * n + 1)
        return length

    best = max(range(1, limit), key=chain_length)
    return f"{best} starts a chain of {memo[best]}, {len(memo)} remembered"


def edit_distance(a, b):
    @cache
    def distance(i, j):
        if i == 0 or j == 0:
            return i + j
        if a[i - 1] == b[j - 1]:
            return distance(i - 1, j - 1)
        return 1 + min(distance(i - 1, j - 1), distance(i - 1, j), distance(i, j - 1))

    return distance(len(a), len(b))


def count_breaks(texts, pieces):
    memo = {"": 1}

    def ways(text):
        if text in memo:
            return memo[text]
        total = 0
        for end in range(1, min(5, len(text)) + 1):
            if text[:end] in pieces:
                total += ways(text[end:])
        memo[text] = total
        return total

    total = sum(map(ways, texts))
    return f"{total} ways, {len(memo)} remembered"


sys.setrecursionlimit(10_000)
length = math.isqrt(size * 22000)
first = random_text(length)
second = random_text(length)
pieces = {random_text(1 + random_below(5)) for _ in range(300)}
texts = [random_text(30) for _ in range(size * 700)]
for _ in range(8):
    start = time.perf_counter()
    print(longest_collatz_chain(size * 21000))
    print(edit_distance(first, second))
    print(count_breaks(texts, pieces))
    print("round seconds:")
    print(time.perf_counter() - start)
