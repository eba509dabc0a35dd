# The same work as markov.lox.

import sys
import time
from collections import defaultdict

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


SYLLABLES = "ba ce di fo gu ha je ki lo mu na pe ri so tu va we zé".split()


def make_word():
    return "".join(SYLLABLES[random_below(len(SYLLABLES))] for _ in range(random_below(3) + 1))


def make_corpus(sentences):
    vocabulary = [make_word() for _ in range(5000)]
    lines = []
    for _ in range(sentences):
        words = [
            vocabulary[random_below(random_below(random_below(5000) + 1) + 1)]
            for _ in range(5 + random_below(11))
        ]
        lines.append(" ".join(words).capitalize() + ".")
    return "\n".join(lines)


def learn(corpus):
    followers = defaultdict(list)
    for line in corpus.split("\n"):
        first = second = "^"
        for word in line.lower().replace(".", " .").split():
            followers[first, second].append(word)
            first, second = second, word
    return followers


def make_sentence(followers):
    words = []
    first = second = "^"
    while True:
        choices = followers[first, second]
        word = choices[random_below(len(choices))]
        if word == ".":
            return " ".join(words).capitalize() + "."
        words.append(word)
        first, second = second, word


def imitate(corpus, sentences):
    followers = learn(corpus)
    lines = [make_sentence(followers) for _ in range(sentences)]
    text = "\n".join(lines)
    print(f"{len(followers)} pairs, {len(text)} characters, ending: {lines[-1]}")


corpus = make_corpus(size * 4400)
for _ in range(8):
    start = time.perf_counter()
    imitate(corpus, size * 2200)
    print("round seconds:")
    print(time.perf_counter() - start)
