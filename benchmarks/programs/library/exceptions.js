// The same work as exceptions.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

class OutOfStock extends Error {
  constructor(missing) {
    super("Out of stock.");
    this.missing = missing;
  }
}

let released = 0;

function reserve(quantity, depth) {
  if (depth > 0) return reserve(quantity, depth - 1) + 1;
  if (quantity < 10) throw new Error("The order is too small.");
  if (quantity > 75) throw new OutOfStock(quantity - 75);
  return quantity;
}

function reserveLocked(quantity) {
  try {
    return reserve(quantity, randomBelow(5));
  } finally {
    released++;
  }
}

function order(quantity) {
  try {
    return reserveLocked(quantity);
  } catch (error) {
    if (!(error instanceof OutOfStock)) throw error;
    return quantity - error.missing;
  }
}

function main(orders) {
  let shipped = 0;
  let complaints = 0;
  for (let i = 0; i < orders; i++) {
    try {
      shipped += order(randomBelow(100));
    } catch (error) {
      complaints += error.message.length;
    }
  }
  console.log(`${shipped} ${complaints} ${released}`);
}

main(size * 1400000);
