-- The 10,000 crowd through the module, beside a flat grid in plain Lua. Arguments: the module's folder, and
-- the number of turns. Prints the nanoseconds a move of slide_into, of slide and of the flat grid, then the
-- bytes that a slide with no events takes.
package.cpath = arg[1] .. "/?.so"
package.path = arg[0]:gsub("crowd%.lua$", "?.lua")
local fw = require "footwork"

---@class Layout
---@field side integer Tiles.
---@field solid boolean[]
---@field movers { x: integer, y: integer, size: integer, vx: integer, vy: integer }[]
---@field triggers { x: integer, y: integer, size: integer }[]
local layout = { side = 200, solid = {}, movers = {}, triggers = {} }

local world = fw.world { seed = 1 }
local side, wall = layout.side, world:add_tile_type { dense = true }
world:add_level(side, side)
for row = 0, side - 1 do
  for column = 0, side - 1 do
    local solid = row % (side - 1) == 0 or column % (side - 1) == 0 or world:random(1, 10) == 1
    layout.solid[row * side + column + 1] = solid
    if solid then world:set_tile(column, row, 0, wall) end
  end
end
local function anywhere() return world:random(32, side * 32 - 64), world:random(32, side * 32 - 64) end
local bodies, vx, vy = {}, {}, {}
while #bodies < 10000 do
  local x, y = anywhere()
  if #world:bounds(x, y, 16, 16, 0) == 0 then
    local id = #bodies + 1
    bodies[id] = world:add_body { x = x, y = y, width = 16, height = 16, dense = true }
    vx[id], vy[id] = world:random(-4, 4), world:random(-4, 4)
    layout.movers[id] = { x = x, y = y, size = 16, vx = vx[id], vy = vy[id] }
  end
end
for id = 1, 1000 do
  local x, y = anywhere()
  world:add_body { x = x, y = y, width = 32, height = 32 }
  layout.triggers[id] = { x = x, y = y, size = 32 }
end

local crossings, reused = 0, {}
local function tick()
  for id = 1, #bodies do
    local _, _, count, blocked_x, blocked_y = world:slide_into(bodies[id], vx[id], vy[id], reused)
    if blocked_x then vx[id] = -vx[id] end
    if blocked_y then vy[id] = -vy[id] end
    for i = 1, count do
      if reused[i].kind ~= "bumped" then crossings = crossings + 1 end
    end
  end
  return crossings
end

local function tick_with_new_tables()
  for id = 1, #bodies do
    local _, _, events, blocked_x, blocked_y = world:slide(bodies[id], vx[id], vy[id])
    if blocked_x then vx[id] = -vx[id] end
    if blocked_y then vy[id] = -vy[id] end
    for i = 1, #events do
      if events[i].kind ~= "bumped" then crossings = crossings + 1 end
    end
  end
  return crossings
end

local contenders = { tick, tick_with_new_tables, (require "flat_grid")(layout) }
local times, counts = { {}, {}, {} }, {}
for turn = 0, tonumber(arg[2]) do -- turn 0 warms up
  for which, run in ipairs(contenders) do
    local start = os.clock()
    for _ = 1, 4 do counts[which] = run() end
    if turn > 0 then times[which][turn] = (os.clock() - start) * 1e9 / (4 * #bodies) end
  end
end
assert(math.abs(counts[2] / (2 * counts[3]) - 1) < 0.2, "the two should meet about as many triggers")

if jit then jit.off() end -- its traces count as memory
collectgarbage("stop")
world:slide(bodies[1], 0, 0)
local before = collectgarbage("count")
for id = 1, #bodies do world:slide(bodies[id], 0, 0) end
local bytes = (collectgarbage("count") - before) * 1024 / #bodies

for _, list in ipairs(times) do table.sort(list) end
local middle = math.ceil(#times[1] / 2)
print(times[1][middle], times[2][middle], times[3][middle], bytes)
