// The same work as search.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

const syllables = "ba con de er fi gra hu in jo ka lem mi nor o pre qui ro sta tu ver".split(" ");

function makeWord() {
  return Array.from({ length: 2 + randomBelow(3) }, () => syllables[randomBelow(syllables.length)]).join("");
}

function pickWords(vocabulary, count) {
  const words = [];
  for (let i = 0; i < count; i++) {
    words.push(vocabulary[randomBelow(randomBelow(randomBelow(vocabulary.length) + 1) + 1)]);
  }
  return words.join(" ");
}

function makeDocument(vocabulary) {
  const sentences = [];
  for (let left = 3 + randomBelow(6); left > 0; left--) {
    const opening = pickWords(vocabulary, 2 + randomBelow(5));
    const ending = pickWords(vocabulary, 4 + randomBelow(8));
    sentences.push(`${opening[0].toUpperCase()}${opening.slice(1)}, ${ending}.`);
  }
  return sentences.join(" ");
}

const tokenise = (text) => text.toLowerCase().replace(/[,.]/g, "").split(" ");

class Index {
  postings = new Map();
  lengths = new Map();
  totalLength = 0;

  add(name, text) {
    const terms = tokenise(text);
    this.lengths.set(name, terms.length);
    this.totalLength += terms.length;
    for (const term of terms) {
      if (!this.postings.has(term)) this.postings.set(term, new Map());
      const counts = this.postings.get(term);
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }

  search(query) {
    const documentCount = this.lengths.size;
    const averageLength = this.totalLength / documentCount;
    const scores = new Map();
    for (const term of tokenise(query)) {
      const counts = this.postings.get(term);
      if (!counts) continue;
      const rarity = Math.log(1 + (documentCount - counts.size + 0.5) / (counts.size + 0.5));
      for (const [name, count] of counts) {
        const damping = 1.2 * (0.25 + 0.75 * this.lengths.get(name) / averageLength);
        scores.set(name, (scores.get(name) ?? 0) + rarity * count * 2.2 / (count + damping));
      }
    }
    return [...scores].sort((a, b) => b[1] - a[1]);
  }
}

function report(documents, queries) {
  const index = new Index();
  for (const [name, text] of documents) index.add(name, text);
  let matches = 0;
  const lines = [];
  for (const query of queries) {
    const hits = index.search(query);
    matches += hits.length;
    const best = hits.slice(0, 3).map(([name, score]) => `${name} (${score.toFixed(2)})`);
    lines.push(`${query}: ${best.join(", ")}`);
  }
  console.log(lines.slice(0, 5).join("\n"));
  console.log(`${index.postings.size} terms, ${matches} matches, ${lines.join("\n").length} characters`);
}

const vocabulary = Array.from({ length: size * 6000 }, makeWord);
const documents = new Map();
for (let i = 0; i < size * 1200; i++) documents.set(`articles/${makeWord()}-${i}.txt`, makeDocument(vocabulary));
const queries = Array.from({ length: size * 40 }, () => pickWords(vocabulary, 2 + randomBelow(3)));
for (let pass = 0; pass < 8; pass++) {
  const start = performance.now();
  report(documents, queries);
  console.log("round seconds:");
  console.log((performance.now() - start) / 1000);
}
