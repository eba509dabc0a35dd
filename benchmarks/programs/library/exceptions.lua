-- The same work as exceptions.lox.

local size = tonumber(arg[1] or 10)
local seed = 1

local function random_below(limit)
  seed = seed * 48271 % 2147483647
  return seed % limit
end

local OutOfStock = {}
local released = 0

local function reserve(quantity, depth)
  if depth > 0 then return reserve(quantity, depth - 1) + 1 end
  if quantity < 10 then error({message = "The order is too small."}) end
  if quantity > 75 then
    error(setmetatable({message = "Out of stock.", missing = quantity - 75}, OutOfStock))
  end
  return quantity
end

local lock = setmetatable({}, {__close = function() released = released + 1 end})

local function reserve_locked(quantity)
  local _ <close> = lock
  return reserve(quantity, random_below(5))
end

local function order(quantity)
  local ok, result = pcall(reserve_locked, quantity)
  if ok then return result end
  if getmetatable(result) ~= OutOfStock then error(result) end
  return quantity - result.missing
end

local function main(orders)
  local shipped, complaints = 0, 0
  for _ = 1, orders do
    local ok, result = pcall(order, random_below(100))
    if ok then shipped = shipped + result else complaints = complaints + #result.message end
  end
  print(("%d %d %d"):format(shipped, complaints, released))
end

main(size * 1400000)
