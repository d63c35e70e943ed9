local fw, check = require "footwork", require "check"
local test, same = check.test, check.same

---How many values of a weak table outlive a full collection.
---@param weak table
---@return integer
local function survivors(weak)
  for _ = 1, 3 do collectgarbage() end
  local count = 0
  for _ in pairs(weak) do count = count + 1 end
  return count
end

---Runs a function when the collector finds the result.
---@param finalizer fun()
local function on_collection(finalizer)
  if not newproxy then return setmetatable({}, { __gc = finalizer }) end
  local proxy = newproxy(true)
  getmetatable(proxy).__gc = finalizer
  return proxy
end

test("a move with no events allocates nothing", function()
  local world, hero = check.yard()
  if jit then jit.off() end -- its traces count as memory
  collectgarbage("stop")
  world:slide(hero, 0, 1)
  local before = collectgarbage("count")
  for i = 1, 1000 do world:slide(hero, 0, i % 2 - 0.5) end
  local after = collectgarbage("count")
  collectgarbage("restart")
  if jit then jit.on() end
  same(after, before)
end)

test("a world whose hooks and values refer to it is collected", function()
  local weak = setmetatable({}, { __mode = "v" })
  coroutine.wrap(function()
    local world, hero = check.yard()
    local value = { world }
    world:add_behaviour("loop", { bump = function() return world, value end })
    world:set_user(hero, value)
    weak[1] = value
  end)()
  same(survivors(weak), 0)
end)

test("values are let go, after an error in a hook too", function()
  local world, hero = check.yard()
  local tweens, hash, weak = fw.tweens(), fw.spatial_hash(), setmetatable({}, { __mode = "v" })
  local function watched()
    local value = { x = 0 }
    weak[#weak + 1] = value
    return value
  end
  coroutine.wrap(function()
    local faulty = world:add_behaviour("faulty", { uncrossed = function() error("no") end })
    world:set_user(hero, watched())
    world:set_user(hero, nil)
    world:remove_body((world:add_body { width = 1, height = 1, user = watched() }))
    assert(not pcall(world.add_body, world, { width = 0, user = watched() }))
    local plate = world:add_body { x = 0, y = 40, width = 4, height = 4, behaviour = faulty, user = watched() }
    assert(not pcall(world.remove_body, world, plate))
    tweens:start(watched(), "x", 1, 1)
    tweens:advance(2)
    local item = watched()
    hash:store(item, 0, 0)
    hash:remove(item)
  end)()
  same(survivors(weak), 0)
  same({ world:body_count(), tweens:size(), hash:size() }, { 1, 0, 0 })
end)

test("a copy keeps its hooks when the original has gone", function()
  local bumps = 0
  local copy, hero = coroutine.wrap(function()
    local world, body = check.yard()
    world:edit_body(body, { behaviour = world:add_behaviour("count", { bump = function()
      collectgarbage()
      bumps = bumps + 1
    end }) })
    return world:copy(), body
  end)()
  survivors {}
  copy:slide(hero, 200, 0)
  same(bumps, 1)
end)

test("a world that a finalizer brings back is an error, and no crash", function()
  local revived
  coroutine.wrap(function()
    local world = check.yard()
    on_collection(function() revived = world end)
  end)()
  survivors {}
  check.fails("finalized", revived.body_count, revived)
end)

test("running out of memory at any point leaves the world usable", function()
  if not fail_allocation then return end
  for point = 1, 80 do
    local world, hero = check.yard()
    local function play()
      local hooks = { bump = function(inner, met) inner:set_user(met.mover, { met }) end }
      world:edit_body(hero, { behaviour = world:add_behaviour("hungry", hooks) })
      world:slide(hero, 200, 0)
      world:assign(world:copy())
    end
    fail_allocation(point)
    local passed, message = pcall(play)
    fail_allocation(0)
    assert(passed or message == "not enough memory", message)
    assert(point > 1 or not passed)
    same(world:slide(hero, 200, 0), 80)
  end
end)
