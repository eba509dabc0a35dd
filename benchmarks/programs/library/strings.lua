-- The same work as strings.lox.

local size = tonumber(arg[1] or 10)
local seed = 1

local function random_below(limit)
  seed = seed * 48271 % 2147483647
  return seed % limit
end

local syllables = {"ka", "lo", "mi", "ne", "su", "tor", "van", "el", "ish", "ou", "pre", "qua"}

local function make_text(count)
  local words = {}
  for i = 0, count - 1 do
    local word = ""
    for _ = 0, random_below(4) do word = word .. syllables[random_below(12) + 1] end
    words[i + 1] = i % 10 == 9 and word .. "#" .. i or word
  end
  return table.concat(words, " ")
end

local function capitalize(text)
  local words = {}
  for word in text:gmatch("[^ ]+") do words[#words + 1] = word:sub(1, 1):upper() .. word:sub(2) end
  return table.concat(words, " ")
end

local function score_words(text)
  local score = 0
  for word in text:gmatch("[^ ]+") do
    if word:sub(1, 3) == "Pre" then score = score + 1 end
    if word:sub(-3) == "ish" then score = score + 2 end
    if word:find("lomi", 1, true) then score = score + 3 end
    local mark = word:find("#", 1, true)
    if mark then score = score + tonumber(word:sub(mark + 1)) % 7 end
  end
  return score
end

local function count_vowels(text)
  local vowels, sub = 0, string.sub
  for i = 1, #text do
    local c = sub(text, i, i)
    if c == "a" or c == "e" or c == "i" or c == "o" or c == "u" then vowels = vowels + 1 end
  end
  return vowels
end

local function hash(text)
  local result, byte = 0, string.byte
  for i = 1, #text do result = (result * 31 + byte(text, i)) % 1000003 end
  return result
end

local count = size * 14000
for _ = 1, 20 do
  local text = capitalize(make_text(count)):gsub("qua", "kwaa")
  print(("%d %d %d %d"):format(#text, score_words(text), count_vowels(text:lower()), hash(text)))
end
