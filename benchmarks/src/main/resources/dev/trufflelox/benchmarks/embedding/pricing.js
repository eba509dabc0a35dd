// The price of an order, in cents. pricing.lox is the same rule, line for line.
const FREE_SHIPPING_FROM = 5000;
const HEAVY_GRAMS = 20000;
const MAX_DISCOUNT = 40;

const taxRates = { DE: 19, FR: 20, NL: 21, CH: 8, US: 0 };
const zones = { DE: 1, FR: 2, NL: 2, CH: 3, US: 4 };

class Order {
  constructor(quantity, unitPrice, country, tier) {
    this.quantity = quantity;
    this.unitPrice = unitPrice;
    this.country = country;
    this.tier = tier;
  }

  subtotal() {
    return this.quantity * this.unitPrice;
  }

  grams() {
    return this.quantity * 350;
  }
}

class Discount {
  constructor(percent) {
    this.percent = percent;
  }

  applies(order) {
    return true;
  }
}

class VolumeDiscount extends Discount {
  constructor(percent, quantity) {
    super(percent);
    this.quantity = quantity;
  }

  applies(order) {
    return order.quantity >= this.quantity;
  }
}

class TierDiscount extends Discount {
  constructor(percent, tier) {
    super(percent);
    this.tier = tier;
  }

  applies(order) {
    return order.tier === this.tier;
  }
}

const discounts = [
  new Discount(2),
  new VolumeDiscount(5, 10),
  new VolumeDiscount(10, 50),
  new TierDiscount(8, "silver"),
  new TierDiscount(25, "gold"),
];

function percentOf(amount, percent) {
  return Math.floor(amount * percent / 100);
}

function discountFor(order) {
  let percent = 0;
  for (const discount of discounts) {
    if (discount.applies(order)) percent += discount.percent;
  }
  return Math.min(percent, MAX_DISCOUNT);
}

function shippingFor(order, net) {
  const zone = zones[order.country];
  if (zone === 1 && net >= FREE_SHIPPING_FROM) return 0;
  let cost = 300 + 250 * zone;
  if (order.grams() > HEAVY_GRAMS) {
    cost += 100 * Math.ceil((order.grams() - HEAVY_GRAMS) / 1000);
  }
  return cost;
}

function taxFor(order, amount) {
  const rate = taxRates[order.country];
  if (rate === undefined) throw new Error("No delivery to " + order.country + ".");
  return percentOf(amount, rate);
}

function price(quantity, unitPrice, country, tier) {
  const order = new Order(quantity, unitPrice, country, tier);
  const net = order.subtotal() - percentOf(order.subtotal(), discountFor(order));
  const shipped = net + shippingFor(order, net);
  return shipped + taxFor(order, shipped);
}
price;
