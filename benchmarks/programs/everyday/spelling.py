# The same work as spelling.lox.

import sys
import time

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


LETTERS = "abcdefghijklmnopqrstuvwxyz"
CONSONANTS = "bcdfghklmnprstvw"
VOWELS = "aeiou"
ENDINGS = ["", "", "s", "ed", "ing", "er", "ly", "tion"]


def pick(items):
    return items[random_below(len(items))]


def make_word():
    return "".join(pick(CONSONANTS) + pick(VOWELS) for _ in range(2 + random_below(3))) + pick(ENDINGS)


def mistype(word):
    at = random_below(len(word) - 1)
    head, tail = word[:at], word[at + 1:]
    kind = random_below(4)
    if kind == 0:
        return head + tail
    if kind == 1:
        return head + tail[0] + word[at] + tail[1:]
    if kind == 2:
        return head + pick(LETTERS) + tail
    return head + pick(LETTERS) + word[at] + tail


def make_text(vocabulary, line_count):
    lines = []
    for _ in range(line_count):
        words = []
        for _ in range(6 + random_below(9)):
            word = vocabulary[random_below(random_below(len(vocabulary)) + 1)]
            while random_below(15) == 0 and len(word) > 2:
                word = mistype(word)
            words.append(word)
        lines.append(" ".join(words))
    return "\n".join(lines)


def load_frequencies(word_list):
    frequencies = {}
    for line in word_list.splitlines():
        word, count = line.split()
        frequencies[word] = frequencies.get(word, 0) + int(count)
    return frequencies


def edits(word):
    results = []
    for i in range(len(word) + 1):
        head, tail = word[:i], word[i:]
        results += [head + letter + tail for letter in LETTERS]
        if not tail:
            break
        rest = tail[1:]
        results.append(head + rest)
        results += [head + letter + rest for letter in LETTERS]
        if rest:
            results.append(head + rest[0] + tail[0] + rest[1:])
    return results


def correct(word, frequencies):
    known = [candidate for candidate in edits(word) if candidate in frequencies]
    return max(known, key=frequencies.get, default=word)


def report(word_list, text):
    frequencies = load_frequencies(word_list)
    corrections = {}

    def respell(word):
        if word in frequencies:
            return word
        if word not in corrections:
            corrections[word] = correct(word, frequencies)
        return corrections[word]

    lines = [" ".join(map(respell, line.split())) for line in text.splitlines()]
    changed = [word for word, correction in corrections.items() if correction != word]
    for word in changed[:5]:
        print(f"{word} -> {corrections[word]}")
    print(f"{len(frequencies)} known, {len(corrections)} unknown, {len(changed)} corrected")
    corrected = "\n".join(lines)
    print(f"{len(lines)} lines, {len(corrected)} characters")


vocabulary = [make_word() for _ in range(size * 20000)]
entries = [f"{word} {1 + 10000000 // rank}" for rank, word in enumerate(vocabulary, 1)]
word_list = "\n".join(entries)
text = make_text(vocabulary, size * 400)
for _ in range(8):
    start = time.perf_counter()
    report(word_list, text)
    print("round seconds:")
    print(time.perf_counter() - start)
