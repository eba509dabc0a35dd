# The least energy that takes a rover across hilly ground, with a battery that some cells recharge.
import heapq
import math
import sys

SIZE = int(sys.argv[1]) if len(sys.argv) > 1 else 10
SIDE = 60
CAPACITY = 12
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]

seed = 7


def next_random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


def cross(heights, chargers):
    goal = (SIDE - 1, SIDE - 1)
    settled = set()
    best = {(0, 0, CAPACITY): 0}
    frontier = [(0, (0, 0, CAPACITY))]
    while frontier:
        energy, state = heapq.heappop(frontier)
        if state in settled:
            continue
        settled.add(state)
        x, y, charge = state
        if (x, y) == goal:
            return energy, len(settled)
        if charge == 0:
            continue
        for dx, dy in MOVES:
            cell = (x + dx, y + dy)
            if cell not in heights:
                continue
            following = (x + dx, y + dy, CAPACITY if cell in chargers else charge - 1)
            total = energy + 1 + abs(heights[cell] - heights[x, y])
            if total < best.get(following, math.inf):
                best[following] = total
                heapq.heappush(frontier, (total, following))
    return -1, len(settled)


def main():
    for _ in range(SIZE * 4):
        heights = {}
        chargers = set()
        for x in range(SIDE):
            for y in range(SIDE):
                heights[x, y] = next_random(9)
                if next_random(14) == 0:
                    chargers.add((x, y))
        energy, states = cross(heights, chargers)
        print(f"energy {energy} after {states} states")


main()
