# The same work as strings.lox.

import sys

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


syllables = ["ka", "lo", "mi", "ne", "su", "tor", "van", "el", "ish", "ou", "pre", "qua"]


def make_text(count):
    words = []
    for i in range(count):
        word = ""
        for _ in range(random_below(4) + 1):
            word += syllables[random_below(12)]
        words.append(f"{word}#{i}" if i % 10 == 9 else word)
    return " ".join(words)


def capitalize(text):
    return " ".join([word[0].upper() + word[1:] for word in text.split(" ")])


def score_words(text):
    score = 0
    for word in text.split(" "):
        if word.startswith("Pre"):
            score += 1
        if word.endswith("ish"):
            score += 2
        if "lomi" in word:
            score += 3
        mark = word.find("#")
        if mark >= 0:
            score += int(word[mark + 1:]) % 7
    return score


def count_vowels(text):
    vowels = 0
    for c in text:
        if c in "aeiou":
            vowels += 1
    return vowels


def hash_text(text):
    result = 0
    for c in text:
        result = (result * 31 + ord(c)) % 1000003
    return result


count = size * 14000
for _ in range(20):
    text = capitalize(make_text(count)).replace("qua", "kwaa")
    print(len(text), score_words(text), count_vowels(text.lower()), hash_text(text))
