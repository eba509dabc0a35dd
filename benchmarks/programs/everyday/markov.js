// The same work as markov.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

const syllables = "ba ce di fo gu ha je ki lo mu na pe ri so tu va we zé".split(" ");

const capitalise = (text) => text[0].toUpperCase() + text.slice(1);

function makeWord() {
  let word = "";
  for (let i = randomBelow(3); i >= 0; i--) word += syllables[randomBelow(syllables.length)];
  return word;
}

function makeCorpus(sentences) {
  const vocabulary = Array.from({ length: 5000 }, makeWord);
  const lines = [];
  for (let i = 0; i < sentences; i++) {
    const words = [];
    for (let left = 5 + randomBelow(11); left > 0; left--) {
      words.push(vocabulary[randomBelow(randomBelow(randomBelow(5000) + 1) + 1)]);
    }
    lines.push(capitalise(words.join(" ")) + ".");
  }
  return lines.join("\n");
}

function learn(corpus) {
  const followers = new Map();
  for (const line of corpus.split("\n")) {
    let first = "^";
    let second = "^";
    for (const word of line.toLowerCase().replaceAll(".", " .").split(" ")) {
      const pair = `${first} ${second}`;
      if (!followers.has(pair)) followers.set(pair, []);
      followers.get(pair).push(word);
      first = second;
      second = word;
    }
  }
  return followers;
}

function makeSentence(followers) {
  const words = [];
  let first = "^";
  let second = "^";
  while (true) {
    const choices = followers.get(`${first} ${second}`);
    const word = choices[randomBelow(choices.length)];
    if (word === ".") return capitalise(words.join(" ")) + ".";
    words.push(word);
    first = second;
    second = word;
  }
}

function imitate(corpus, sentences) {
  const followers = learn(corpus);
  const lines = Array.from({ length: sentences }, () => makeSentence(followers));
  const text = lines.join("\n");
  console.log(`${followers.size} pairs, ${text.length} characters, ending: ${lines.at(-1)}`);
}

const corpus = makeCorpus(size * 4400);
for (let pass = 0; pass < 8; pass++) {
  const start = performance.now();
  imitate(corpus, size * 2200);
  console.log("round seconds:");
  console.log((performance.now() - start) / 1000);
}
