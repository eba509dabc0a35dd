# The same work as search.lox.

import math
import sys
import time
from collections import defaultdict
from operator import itemgetter

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


SYLLABLES = "ba con de er fi gra hu in jo ka lem mi nor o pre qui ro sta tu ver".split()


def make_word():
    return "".join(SYLLABLES[random_below(len(SYLLABLES))] for _ in range(2 + random_below(3)))


def pick_words(vocabulary, count):
    return " ".join(
        vocabulary[random_below(random_below(random_below(len(vocabulary)) + 1) + 1)] for _ in range(count)
    )


def make_document(vocabulary):
    sentences = []
    for _ in range(3 + random_below(6)):
        opening = pick_words(vocabulary, 2 + random_below(5))
        ending = pick_words(vocabulary, 4 + random_below(8))
        sentences.append(f"{opening.capitalize()}, {ending}.")
    return " ".join(sentences)


def tokenise(text):
    return text.lower().replace(",", "").replace(".", "").split()


class Index:
    def __init__(self):
        self.postings = defaultdict(dict)
        self.lengths = {}
        self.total_length = 0

    def add(self, name, text):
        terms = tokenise(text)
        self.lengths[name] = len(terms)
        self.total_length += len(terms)
        for term in terms:
            counts = self.postings[term]
            counts[name] = counts.get(name, 0) + 1

    def search(self, query):
        document_count = len(self.lengths)
        average_length = self.total_length / document_count
        scores = {}
        for term in tokenise(query):
            counts = self.postings.get(term)
            if counts is None:
                continue
            rarity = math.log(1 + (document_count - len(counts) + 0.5) / (len(counts) + 0.5))
            for name, count in counts.items():
                damping = 1.2 * (0.25 + 0.75 * self.lengths[name] / average_length)
                scores[name] = scores.get(name, 0) + rarity * count * 2.2 / (count + damping)
        return sorted(scores.items(), key=itemgetter(1), reverse=True)


def report(documents, queries):
    index = Index()
    for name, text in documents.items():
        index.add(name, text)
    matches = 0
    lines = []
    for query in queries:
        hits = index.search(query)
        matches += len(hits)
        best = ", ".join(f"{name} ({score:.2f})" for name, score in hits[:3])
        lines.append(f"{query}: {best}")
    print("\n".join(lines[:5]))
    page = "\n".join(lines)
    print(f"{len(index.postings)} terms, {matches} matches, {len(page)} characters")


vocabulary = [make_word() for _ in range(size * 6000)]
documents = {f"articles/{make_word()}-{i}.txt": make_document(vocabulary) for i in range(size * 1200)}
queries = [pick_words(vocabulary, 2 + random_below(3)) for _ in range(size * 40)]
for _ in range(8):
    start = time.perf_counter()
    report(documents, queries)
    print("round seconds:")
    print(time.perf_counter() - start)
