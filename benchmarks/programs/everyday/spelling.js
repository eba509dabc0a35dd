// The same work as spelling.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

const letters = "abcdefghijklmnopqrstuvwxyz";
const consonants = "bcdfghklmnprstvw";
const vowels = "aeiou";
const endings = ["", "", "s", "ed", "ing", "er", "ly", "tion"];

const pick = (items) => items[randomBelow(items.length)];

function makeWord() {
  let word = "";
  for (let left = 2 + randomBelow(3); left > 0; left--) word += pick(consonants) + pick(vowels);
  return word + pick(endings);
}

function mistype(word) {
  const at = randomBelow(word.length - 1);
  const head = word.slice(0, at);
  const tail = word.slice(at + 1);
  const kind = randomBelow(4);
  if (kind === 0) return head + tail;
  if (kind === 1) return head + tail[0] + word[at] + tail.slice(1);
  if (kind === 2) return head + pick(letters) + tail;
  return head + pick(letters) + word[at] + tail;
}

function makeText(vocabulary, lineCount) {
  const lines = [];
  for (let i = 0; i < lineCount; i++) {
    const words = [];
    for (let left = 6 + randomBelow(9); left > 0; left--) {
      let word = vocabulary[randomBelow(randomBelow(vocabulary.length) + 1)];
      while (randomBelow(15) === 0 && word.length > 2) word = mistype(word);
      words.push(word);
    }
    lines.push(words.join(" "));
  }
  return lines.join("\n");
}

function loadFrequencies(wordList) {
  const frequencies = new Map();
  for (const line of wordList.split("\n")) {
    const [word, count] = line.split(" ");
    frequencies.set(word, (frequencies.get(word) ?? 0) + Number(count));
  }
  return frequencies;
}

function edits(word) {
  const results = [];
  for (let i = 0; i <= word.length; i++) {
    const head = word.slice(0, i);
    const tail = word.slice(i);
    for (const letter of letters) results.push(head + letter + tail);
    if (!tail) break;
    const rest = tail.slice(1);
    results.push(head + rest);
    for (const letter of letters) results.push(head + letter + rest);
    if (rest) results.push(head + rest[0] + tail[0] + rest.slice(1));
  }
  return results;
}

function correct(word, frequencies) {
  let best = word;
  let bestFrequency = 0;
  for (const candidate of edits(word)) {
    const frequency = frequencies.get(candidate) ?? 0;
    if (frequency > bestFrequency) {
      best = candidate;
      bestFrequency = frequency;
    }
  }
  return best;
}

function report(wordList, text) {
  const frequencies = loadFrequencies(wordList);
  const corrections = new Map();
  function respell(word) {
    if (frequencies.has(word)) return word;
    if (!corrections.has(word)) corrections.set(word, correct(word, frequencies));
    return corrections.get(word);
  }
  const lines = text.split("\n").map((line) => line.split(" ").map(respell).join(" "));
  const changed = [...corrections.keys()].filter((word) => corrections.get(word) !== word);
  for (const word of changed.slice(0, 5)) console.log(`${word} -> ${corrections.get(word)}`);
  console.log(`${frequencies.size} known, ${corrections.size} unknown, ${changed.length} corrected`);
  console.log(`${lines.length} lines, ${lines.join("\n").length} characters`);
}

const vocabulary = Array.from({ length: size * 20000 }, makeWord);
const entries = vocabulary.map((word, i) => `${word} ${1 + Math.floor(10000000 / (i + 1))}`);
const wordList = entries.join("\n");
const text = makeText(vocabulary, size * 400);
for (let pass = 0; pass < 8; pass++) {
  const start = performance.now();
  report(wordList, text);
  console.log("round seconds:");
  console.log((performance.now() - start) / 1000);
}
