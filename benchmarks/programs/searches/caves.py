# The same work as caves.lox.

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


class Cave:
    def __init__(self, side):
        self.side = side
        self.walls = {self.any_place() for _ in range(math.floor(side * side * 0.4))}

    def any_place(self):
        return (random_below(self.side), random_below(self.side))

    def is_open(self, place):
        x, y = place
        return 0 <= x < self.side and 0 <= y < self.side and place not in self.walls

    def neighbours(self, place):
        x, y = place
        around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        return [near for near in around if self.is_open(near)]


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def shortest_path(cave, source, target):
    costs = {source: 0}
    previous = {source: None}
    closed = set()
    frontier = [(distance(source, target), source)]
    while frontier:
        _, place = heappop(frontier)
        if place == target:
            path = []
            while place is not None:
                path.append(place)
                place = previous[place]
            return path[::-1]
        if place in closed:
            continue
        closed.add(place)
        for near in cave.neighbours(place):
            cost = costs[place] + 1
            if near in costs and costs[near] <= cost:
                continue
            costs[near] = cost
            previous[near] = place
            heappush(frontier, (cost + distance(near, target), near))
    return []


def explore(cave):
    trodden = set()
    total = 0
    for _ in range(12):
        path = shortest_path(cave, cave.any_place(), cave.any_place())
        total += len(path)
        trodden = trodden | set(path)
    return f"{total} steps on {len(trodden)} places"


for _ in range(4):
    start = time.perf_counter()
    print(explore(Cave(math.floor(math.sqrt(size * 9000)))))
    print("round seconds:")
    print(time.perf_counter() - start)
