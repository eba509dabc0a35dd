// The same work as strings.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

const syllables = ["ka", "lo", "mi", "ne", "su", "tor", "van", "el", "ish", "ou", "pre", "qua"];

function makeText(count) {
  const words = [];
  for (let i = 0; i < count; i++) {
    let word = "";
    for (let left = randomBelow(4); left >= 0; left--) word += syllables[randomBelow(12)];
    words.push(i % 10 === 9 ? `${word}#${i}` : word);
  }
  return words.join(" ");
}

function capitalize(text) {
  return text.split(" ").map(word => word[0].toUpperCase() + word.slice(1)).join(" ");
}

function scoreWords(text) {
  let score = 0;
  for (const word of text.split(" ")) {
    if (word.startsWith("Pre")) score += 1;
    if (word.endsWith("ish")) score += 2;
    if (word.includes("lomi")) score += 3;
    const mark = word.indexOf("#");
    if (mark >= 0) score += Number(word.slice(mark + 1)) % 7;
  }
  return score;
}

function countVowels(text) {
  let vowels = 0;
  for (const c of text) {
    if (c === "a" || c === "e" || c === "i" || c === "o" || c === "u") vowels++;
  }
  return vowels;
}

function hash(text) {
  let result = 0;
  for (let i = 0; i < text.length; i++) result = (result * 31 + text.charCodeAt(i)) % 1000003;
  return result;
}

const count = size * 14000;
for (let pass = 0; pass < 20; pass++) {
  const text = capitalize(makeText(count)).replaceAll("qua", "kwaa");
  console.log(`${text.length} ${scoreWords(text)} ${countVowels(text.toLowerCase())} ${hash(text)}`);
}
