# The same work as ladder.lox.

import sys
import time
from collections import defaultdict, deque
from string import ascii_lowercase

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


def make_words(count):
    words = ["stable"]
    known = {"stable"}
    while len(words) < count:
        recent = words[-1 - random_below(min(len(words), 2000))]
        i = random_below(len(recent))
        word = recent[:i] + ascii_lowercase[random_below(26)] + recent[i + 1 :]
        if word not in known:
            known.add(word)
            words.append(word)
    return words


def index_by_pattern(words):
    index = defaultdict(list)
    for word in words:
        for i in range(len(word)):
            index[f"{word[:i]}_{word[i + 1:]}"].append(word)
    return index


def longest_ladder(index, first):
    previous = {first: None}
    queue = deque([first])
    while queue:
        word = queue.popleft()
        for i in range(len(word)):
            for neighbour in index[f"{word[:i]}_{word[i + 1:]}"]:
                if neighbour not in previous:
                    previous[neighbour] = word
                    queue.append(neighbour)
    ladder = []
    while word is not None:
        ladder.append(word)
        word = previous[word]
    return ladder[::-1]


def play(words):
    index = index_by_pattern(words)
    ladder = longest_ladder(index, words[random_below(len(words))])
    print(f"{len(index)} patterns, {len(ladder)} rungs: {' '.join(ladder)}")


words = make_words(size * 6800)
for _ in range(8):
    start = time.perf_counter()
    play(words)
    print("round seconds:")
    print(time.perf_counter() - start)
