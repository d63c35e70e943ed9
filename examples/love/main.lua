-- A small platformer: arrows to run, space to jump. With --check it plays itself and checks what it drew.
--
--     LUA_CPATH='build-run/release/lua/5.1/?.so' love examples/love
--
-- Footwork's y is up and LÖVE's is down. The game stays in Footwork's terms, and they meet in two places
-- only: the rows of the picture below are read from the bottom, and `fill` asks the camera where a box is.
local fw = require "footwork"

local picture = {
  "#                            #",
  "#                            #",
  "#                   o        #",
  "#                 =====      #",
  "#            o               #",
  "#          =====         o   #",
  "#      o                ###  #",
  "#     ###              ##### #",
  "##############################",
  "##############################",
}
local colours = { rock = { 0.4, 0.4, 0.5 }, ledge = { 0.7, 0.5, 0.3 }, coin = { 1, 0.8, 0 }, hero = { 0, 1, 0.6 } }

local world = fw.world { tile_width = 32, tile_height = 32 }
local z = world:add_level(#picture[1], #picture)
local coins = 0
local tiles = {
  ["#"] = world:add_tile_type { dense = true, user = colours.rock },
  ["="] = world:add_tile_type { dense = true, sides = "top", user = colours.ledge },
}
local collect = world:add_behaviour("coin", {
  crossed = function(inner, met)
    coins = coins + 1
    inner:remove_body(met.self)
  end,
})
for line, text in ipairs(picture) do
  local row = #picture - line
  for column = 0, #text - 1 do
    local letter = text:sub(column + 1, column + 1)
    if tiles[letter] then world:set_tile(column, row, z, tiles[letter]) end
    if letter == "o" then
      world:add_body { x = column * 32 + 10, y = row * 32 + 6, width = 12, height = 12, behaviour = collect, user = colours.coin }
    end
  end
end

local body = world:add_body { x = 64, y = 64, width = 20, height = 28, dense = true, user = colours.hero }
local hero = fw.platformer(body, { jump_speed = 12 })
local camera = fw.camera(body, { width = 640, height = 320, follow = 0.2 })
local clock = fw.tick_clock(40)

---@param input footwork.PlatformerInput
local function tick(input)
  hero:tick(world, input)
  camera:tick(world)
end

---Draws a box of the world, which is given by its bottom left corner; LÖVE wants the top left.
---@param colour number[]
local function fill(colour, x, y, width, height)
  love.graphics.setColor(colour)
  love.graphics.rectangle("fill", camera:box_to_screen(x, y, width, height))
end

function love.update(seconds)
  local down = love.keyboard.isDown
  for _ = 1, clock:advance(seconds) do
    tick { x = (down("right") and 1 or 0) - (down("left") and 1 or 0), jump = down("space"), drop = down("down") }
  end
end

function love.draw()
  for _, thing in ipairs(camera:visible(world)) do
    if type(thing) == "table" then
      fill(world:user(thing), world:cell_box(thing.x, thing.y, thing.z))
    else
      fill(world:user(thing), world:box(thing))
    end
  end
  love.graphics.setColor(1, 1, 1)
  love.graphics.print("Coins: " .. coins, 40, 8)
end

---The highest row of the screen on which the hero is drawn.
---@return integer?
local function hero_row()
  local canvas = love.graphics.newCanvas()
  canvas:renderTo(love.draw)
  local image = canvas:newImageData()
  for y = 0, image:getHeight() - 1 do
    for x = 0, image:getWidth() - 1 do
      local red, green = image:getPixel(x, y)
      if red == 0 and green == 1 then return y end
    end
  end
end

local function check()
  tick {}
  assert(hero_row() == 320 - 64 - 28, "the hero stands on the floor, at the bottom of the screen")
  tick { jump = true }
  assert(hero_row() == 320 - 64 - 28 - 12, "a jump goes up the screen")
  for count = 1, 80 do tick { x = 1, jump = count >= 40 and count < 44 } end
  assert(coins > 0, "a hop onto the first block picks up its coin")
end

function love.load(arguments)
  camera:snap(world)
  if arguments[1] ~= "--check" then return end
  local passed, message = pcall(check)
  print(passed and "The example works." or message)
  love.event.quit(passed and 0 or 1)
end
