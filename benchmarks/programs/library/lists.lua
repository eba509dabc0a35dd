-- The same work as lists.lox.

local size = tonumber(arg[1] or 10)
local seed = 1

local function random_below(limit)
  seed = seed * 48271 % 2147483647
  return seed % limit
end

local function count_primes(limit)
  local composite, primes = {}, {}
  for n = 1, limit do composite[n] = false end
  for n = 2, limit do
    if not composite[n] then
      primes[#primes + 1] = n
      for multiple = n * n, limit, n do composite[multiple] = true end
    end
  end
  return #primes
end

local function cheapest_descent(tolls)
  local rows = {{}}
  for i = 1, 100 do rows[1][i] = 0 end
  for start = 0, #tolls - 1, 100 do
    local above, row = rows[#rows], {}
    for i = 1, 100 do
      local best = above[i]
      if i > 1 and above[i - 1] < best then best = above[i - 1] end
      if i < 100 and above[i + 1] < best then best = above[i + 1] end
      row[i] = best + tolls[start + i]
    end
    rows[#rows + 1] = row
  end
  return table.remove(rows)[51]
end

local function total_span(values)
  local stack, total = {}, 0
  for i = 1, #values do
    while #stack > 0 and values[stack[#stack]] <= values[i] do stack[#stack] = nil end
    if #stack > 0 then total = total + i - stack[#stack] end
    stack[#stack + 1] = i
  end
  return total
end

local function sum_of_even_squares(values)
  local evens, squares, sum = {}, {}, 0
  for i = 1, #values do
    if values[i] % 2 == 0 then evens[#evens + 1] = values[i] end
  end
  for i = 1, #evens do squares[i] = evens[i] * evens[i] end
  for i = 1, #squares do sum = sum + squares[i] end
  return sum
end

local count = size * 80000
for pass = 0, 19 do
  local values = {}
  for i = 1, count do values[i] = random_below(1000) end
  print(count_primes(count + pass * 100) .. " " .. cheapest_descent(values))
  print(total_span(values) .. " " .. sum_of_even_squares(values))
end
