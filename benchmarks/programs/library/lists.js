// The same work as lists.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

function countPrimes(limit) {
  const composite = new Array(limit + 1).fill(false);
  const primes = [];
  for (let n = 2; n <= limit; n++) {
    if (composite[n]) continue;
    primes.push(n);
    for (let multiple = n * n; multiple <= limit; multiple += n) composite[multiple] = true;
  }
  return primes.length;
}

function cheapestDescent(tolls) {
  const rows = [new Array(100).fill(0)];
  for (let start = 0; start < tolls.length; start += 100) {
    const above = rows[rows.length - 1];
    const row = [];
    for (let i = 0; i < 100; i++) {
      let best = above[i];
      if (i > 0 && above[i - 1] < best) best = above[i - 1];
      if (i < 99 && above[i + 1] < best) best = above[i + 1];
      row.push(best + tolls[start + i]);
    }
    rows.push(row);
  }
  return rows.pop()[50];
}

function totalSpan(values) {
  const stack = [];
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    while (stack.length > 0 && values[stack[stack.length - 1]] <= values[i]) stack.pop();
    if (stack.length > 0) total += i - stack[stack.length - 1];
    stack.push(i);
  }
  return total;
}

function sumOfEvenSquares(values) {
  return values.filter(x => x % 2 === 0).map(x => x * x).reduce((sum, x) => sum + x, 0);
}

const count = size * 80000;
for (let pass = 0; pass < 20; pass++) {
  const values = [];
  for (let i = 0; i < count; i++) values.push(randomBelow(1000));
  console.log(`${countPrimes(count + pass * 100)} ${cheapestDescent(values)}`);
  console.log(`${totalSpan(values)} ${sumOfEvenSquares(values)}`);
}
