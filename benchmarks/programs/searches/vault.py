# The same work as vault.lox.

import math
import sys
import time

size = float(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


MOVES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}
KEY_COUNT = 5


def make_floor(side):
    return [(x, y) for y in range(side) for x in range(side) if x * y == 0 or random_below(5) > 0]


def collect_keys(places):
    tiles = set(places)
    keys = {places[random_below(len(places))]: 1 << i for i in range(KEY_COUNT)}
    level = [((0, 0), "east", 0)]
    seen = set(level)
    depth = 0
    while level:
        next_level = []
        for place, facing, held in level:
            for name, move in MOVES.items():
                near = (place[0] + move[0], place[1] + move[1])
                if name == OPPOSITE[facing] or near not in tiles:
                    continue
                state = (near, name, held | keys.get(near, 0))
                if state not in seen:
                    seen.add(state)
                    next_level.append(state)
        level = next_level
        depth += 1
    return f"{len(seen)} states within {depth} moves"


for _ in range(4):
    start = time.perf_counter()
    print(collect_keys(make_floor(math.floor(math.sqrt(size * 560)))))
    print("round seconds:")
    print(time.perf_counter() - start)
