-- The same work as sorting.lox.

local size = tonumber(arg[1] or 10)
local seed = 1

local function random_below(limit)
  seed = seed * 48271 % 2147483647
  return seed % limit
end

local function mix(check, value)
  return (check * 31 + value) % 1000003
end

local function sort_numbers(count)
  local numbers, check = {}, 0
  for i = 1, count do numbers[i] = random_below(1000000000) end
  table.sort(numbers)
  for _, number in ipairs(numbers) do check = mix(check, number) end
  return check
end

local function sort_strings(count)
  local names, check = {}, 0
  for i = 1, count do names[i] = "item-" .. random_below(2000000) end
  table.sort(names)
  for _, name in ipairs(names) do check = mix(check, #name) end
  return check
end

local function sort_records(count)
  local players, check = {}, 0
  for i = 1, count do players[i] = {id = random_below(1000000), score = random_below(1000)} end
  table.sort(players, function(a, b)
    if a.score ~= b.score then return a.score > b.score end
    return a.id < b.id
  end)
  for _, player in ipairs(players) do check = mix(check, player.id) end
  return check
end

local count = size * 7500
for _ = 1, 20 do
  print(("%d %d %d"):format(sort_numbers(count * 2), sort_strings(count), sort_records(count)))
end
