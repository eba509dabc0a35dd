# The same work as driving.lox.

import math
import sys
import time
from heapq import heappop, heappush

size = float(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def make_terrain(side):
    return {(x, y): 1 + random_below(9) for y in range(side) for x in range(side)}


def cheapest_drive(terrain, goal):
    best = {(0, 0, 0): 0}
    settled = set()
    frontier = [(0, 0, 0, 0)]
    while frontier:
        cost, x, y, heading = heappop(frontier)
        if (x, y, heading) in settled:
            continue
        settled.add((x, y, heading))
        if (x, y) == goal:
            return f"{cost} after {len(settled)} states"
        for turn in (-1, 0, 1):
            following = (heading + turn) % 4
            dx, dy = STEPS[following]
            price = terrain.get((x + dx, y + dy))
            if price is None:
                continue
            total = cost + price + 3 * abs(turn)
            state = (x + dx, y + dy, following)
            if total < best.get(state, math.inf):
                best[state] = total
                heappush(frontier, (total, x + dx, y + dy, following))


side = math.floor(math.sqrt(size * 8000))
for _ in range(4):
    start = time.perf_counter()
    print(cheapest_drive(make_terrain(side), (side - 1, side - 1)))
    print("round seconds:")
    print(time.perf_counter() - start)
