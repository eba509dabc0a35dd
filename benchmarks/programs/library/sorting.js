// The same work as sorting.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

function mix(check, value) {
  return (check * 31 + value) % 1000003;
}

function sortNumbers(count) {
  const numbers = Array.from({ length: count }, () => randomBelow(1000000000));
  numbers.sort((a, b) => a - b);
  return numbers.reduce(mix, 0);
}

function sortStrings(count) {
  const names = Array.from({ length: count }, () => `item-${randomBelow(2000000)}`);
  names.sort();
  return names.reduce((check, name) => mix(check, name.length), 0);
}

function sortRecords(count) {
  const players = Array.from({ length: count }, () => ({
    id: randomBelow(1000000),
    score: randomBelow(1000),
  }));
  players.sort((a, b) => b.score - a.score || a.id - b.id);
  return players.reduce((check, player) => mix(check, player.id), 0);
}

const count = size * 7500;
for (let pass = 0; pass < 20; pass++) {
  console.log(`${sortNumbers(count * 2)} ${sortStrings(count)} ${sortRecords(count)}`);
}
