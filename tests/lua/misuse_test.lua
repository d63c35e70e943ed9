local fw, check = require "footwork", require "check"
local test, same, fails = check.test, check.same, check.fails

test("misuse names the argument and changes nothing", function()
  local world, hero = check.yard()
  local hash = fw.hash(world)
  fails('def has no field "widht"; its fields are x, y, z, width', world.add_body, world, { widht = 4 })
  fails("def.width must be a whole number, not 1.5", world.add_body, world, { width = 1.5, height = 1 })
  fails("both x and y", world.add_body, world, { x = 1, width = 1, height = 1 })
  fails("def.offset must have all of x, y", world.add_body, world, { offset = { 1 } })
  fails('hooks has no field "crosed"', world.add_behaviour, world, "a", { crosed = print })
  fails('slide: dy must be a number, not "2"', world.slide, world, hero, 1, "2")
  fails("dy must be a number, not nil", world.slide, world, hero, 1)
  fails("body must be a handle, not 3", world.slide, world, 3, 1, 1)
  fails("call a method with a colon", world.slide, hero, 1, 1)
  fails('options.on_block must be one of "stop", "slide", "bounce"', world.step, world, hero, 1, 1, { on_block = "x" })
  fails("options.ignore[1] must be a handle", world.step, world, hero, 1, 1, { ignore = { true } })
  fails("argument 2 is one too many; it takes (body)", world.box, world, hero, 1)
  fails("use relocate", world.edit_body, world, hero, { x = 5 })
  fails("slide: ", world.slide, world, hero, 0 / 0, 0)
  fails("snapshot must be a footwork.World, not a footwork.Tweens", world.assign, world, fw.tweens())
  fails("not a userdata", world.assign, world, io.stdout)
  fails("misuse_test.lua:", function() world:tile(99, 99, 0) end)
  same(fw.hash(world), hash)
  world:remove_body(hero)
  fails("box: ", world.box, world, hero)
end)

test("no function crashes on arguments of the wrong type", function()
  local world, hero = check.yard()
  local cycle = {}
  cycle.sequence = { cycle }
  local tweens = fw.tweens()
  fails("holds itself", tweens.play, tweens, cycle)
  local odd = { false, -1, 0 / 0, 2 ^ 62, "\0", {}, cycle, print, io.stdout, world, hero }
  local objects = { World = world, Tweens = tweens, Rooms = fw.rooms(), Compass = fw.compass(),
    SpatialHash = fw.spatial_hash(), Platformer = fw.platformer(hero), Pathfinder = fw.pathfinder() }
  local refused = 0
  for owner, name in fw.annotations():gmatch("\nfunction (%w+)[.:]([%w_]+)%(") do
    local self = objects[owner]
    for i = 1, (self or owner == "footwork") and name ~= "annotations" and #odd or 0 do
      local a, b = odd[i], odd[i % #odd + 1]
      local passed = self and pcall(self[name], self, a, b) or not self and pcall(fw[name], a, b)
      refused = refused + (passed and 0 or 1)
    end
  end
  assert(refused > 1500, refused)
end)

test("an error in a hook comes out as it is, and leaves the world whole", function()
  for _, hook in ipairs { "can_enter", "bump" } do
    local world, hero = check.yard()
    local thrown, armed = {}, true
    world:edit_body(hero, { behaviour = world:add_behaviour("faulty", { [hook] = function() if armed then error(thrown) end end }) })
    local passed, caught = pcall(world.slide, world, hero, 200, 0)
    assert(not passed and caught == thrown)
    same(world:box(hero), hook == "bump" and 80 or 0)
    armed = false
    same(world:slide(hero, 200, 0), 80)
  end
end)

test("a hook cannot edit when asked, yield, roll back or recurse without end", function()
  local function run(hooks)
    local world, hero = check.yard()
    world:edit_body(hero, { behaviour = world:add_behaviour("bad", hooks) })
    return coroutine.wrap(function() return world:slide(hero, 200, 0) end)()
  end
  fails("remove_body: ", run, { can_enter = function(world, met) world:remove_body(met.mover) end })
  fails("yield", run, { bump = function() coroutine.yield() end })
  fails("assign: ", run, { bump = function(world) world:assign(fw.world()) end })
  fails("nested calls", run, { can_enter = function(world, met) world:trace("step", met.mover, 200, 0) end })
end)

test("the empty list of events stays empty", function()
  local world, hero = check.yard()
  local function events() return (select(3, world:slide(hero, 1, 0))) end
  fails("read-only", function() events()[1] = true end)
  rawset(events(), 1, true)
  same(#events(), 0)
end)
