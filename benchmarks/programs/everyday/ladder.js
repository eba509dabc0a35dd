// The same work as ladder.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

const alphabet = "abcdefghijklmnopqrstuvwxyz";

const withLetter = (word, i, letter) => word.slice(0, i) + letter + word.slice(i + 1);

function makeWords(count) {
  const words = ["stable"];
  const known = new Set(words);
  while (words.length < count) {
    const recent = words[words.length - 1 - randomBelow(Math.min(words.length, 2000))];
    const word = withLetter(recent, randomBelow(recent.length), alphabet[randomBelow(26)]);
    if (known.has(word)) continue;
    known.add(word);
    words.push(word);
  }
  return words;
}

function indexByPattern(words) {
  const index = new Map();
  for (const word of words) {
    for (let i = 0; i < word.length; i++) {
      const pattern = withLetter(word, i, "_");
      if (!index.has(pattern)) index.set(pattern, []);
      index.get(pattern).push(word);
    }
  }
  return index;
}

function longestLadder(index, first) {
  const previous = new Map([[first, null]]);
  const queue = [first];
  for (const word of queue) {
    for (let i = 0; i < word.length; i++) {
      for (const next of index.get(withLetter(word, i, "_"))) {
        if (previous.has(next)) continue;
        previous.set(next, word);
        queue.push(next);
      }
    }
  }
  const ladder = [];
  for (let word = queue.pop(); word !== null; word = previous.get(word)) ladder.push(word);
  return ladder.reverse();
}

function play(words) {
  const index = indexByPattern(words);
  const ladder = longestLadder(index, words[randomBelow(words.length)]);
  console.log(`${index.size} patterns, ${ladder.length} rungs: ${ladder.join(" ")}`);
}

const words = makeWords(size * 6800);
for (let pass = 0; pass < 8; pass++) {
  const start = performance.now();
  play(words);
  console.log("round seconds:");
  console.log((performance.now() - start) / 1000);
}
