# The same work as routes.lox.

import math
import sys
import time
from heapq import heappop, heappush
from itertools import count

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def make_tolls(side):
    tolls = {}
    for y in range(side):
        for x in range(side):
            is_edge = x in (0, side - 1) or y in (0, side - 1)
            if is_edge or random_below(100) >= 15:
                tolls[x, y] = 1 + random_below(9)
    return tolls


def path_to(cell, came_from):
    path = [cell]
    while cell in came_from:
        cell = came_from[cell]
        path.append(cell)
    return path[::-1]


def describe_route(tolls, origin, goal):
    costs = {origin: 0}
    came_from = {}
    order = count()
    frontier = [(0, next(order), origin)]
    while frontier:
        cost, _, cell = heappop(frontier)
        if cell == goal:
            path = path_to(goal, came_from)
            x, y = path[len(path) // 2]
            return f"cost {cost}, {len(path)} cells by way of {x},{y}, {len(costs)} seen"
        if cost > costs[cell]:
            continue
        x, y = cell
        for dx, dy in DIRECTIONS:
            neighbour = (x + dx, y + dy)
            toll = tolls.get(neighbour)
            if toll is None:
                continue
            known = costs.get(neighbour)
            if known is None or cost + toll < known:
                costs[neighbour] = cost + toll
                came_from[neighbour] = cell
                heappush(frontier, (cost + toll, next(order), neighbour))
    return "no route"


side = math.isqrt(size * 25000)
tolls = make_tolls(side)
corners = [(0, 0), (side - 1, 0), (side - 1, side - 1), (0, side - 1)]
for turn in range(8):
    start = time.perf_counter()
    print(describe_route(tolls, corners[turn % 4], corners[(turn + 2) % 4]))
    print("round seconds:")
    print(time.perf_counter() - start)
