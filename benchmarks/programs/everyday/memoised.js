// The same work as memoised.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

function randomText(length) {
  return Array.from({ length }, () => "acgt"[randomBelow(4)]).join("");
}

function longestCollatzChain(limit) {
  const memo = new Map([[1, 1]]);
  function chainLength(n) {
    if (memo.has(n)) return memo.get(n);
    const length = 1 + chainLength(n % 2 === 0 ? n / 2 : 3 * n + 1);
    memo.set(n, length);
    return length;
  }
  let best = 1;
  let longest = 1;
  for (let n = 2; n < limit; n++) {
    const length = chainLength(n);
    if (length > longest) {
      best = n;
      longest = length;
    }
  }
  return `${best} starts a chain of ${longest}, ${memo.size} remembered`;
}

function editDistance(a, b) {
  const memo = new Map();
  function distance(i, j) {
    if (i === 0 || j === 0) return i + j;
    const key = `${i},${j}`;
    if (memo.has(key)) return memo.get(key);
    const result = a[i - 1] === b[j - 1]
      ? distance(i - 1, j - 1)
      : 1 + Math.min(distance(i - 1, j - 1), distance(i - 1, j), distance(i, j - 1));
    memo.set(key, result);
    return result;
  }
  return distance(a.length, b.length);
}

function countBreaks(texts, pieces) {
  const memo = new Map([["", 1]]);
  function ways(text) {
    if (memo.has(text)) return memo.get(text);
    let total = 0;
    for (let end = 1; end <= Math.min(5, text.length); end++) {
      if (pieces.has(text.slice(0, end))) total += ways(text.slice(end));
    }
    memo.set(text, total);
    return total;
  }
  const total = texts.reduce((sum, text) => sum + ways(text), 0);
  return `${total} ways, ${memo.size} remembered`;
}

const length = Math.floor(Math.sqrt(size * 22000));
const first = randomText(length);
const second = randomText(length);
const pieces = new Set(Array.from({ length: 300 }, () => randomText(1 + randomBelow(5))));
const texts = Array.from({ length: size * 700 }, () => randomText(30));
for (let pass = 0; pass < 8; pass++) {
  const start = performance.now();
  console.log(longestCollatzChain(size * 21000));
  console.log(editDistance(first, second));
  console.log(countBreaks(texts, pieces));
  console.log("round seconds:");
  console.log((performance.now() - start) / 1000);
}
