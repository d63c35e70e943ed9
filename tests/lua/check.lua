-- What the Lua tests share. They run from the project's root.
local fw = require "footwork"
local check = { failures = 0, count = 0 }

---@param name string
---@param body fun()
function check.test(name, body)
  local passed, message = xpcall(body, debug.traceback)
  check.count = check.count + 1
  if not passed then
    check.failures = check.failures + 1
    io.stderr:write("FAILED: ", name, "\n", tostring(message), "\n")
  end
end

---Compares tables by the keys that `wanted` has, and lists by their length too.
---@param found any
---@param wanted any
---@param path string?
function check.same(found, wanted, path)
  path = path or "value"
  if type(found) == "table" and type(wanted) == "table" then
    check.same(#found, #wanted, "#" .. path)
    for key, value in pairs(wanted) do check.same(found[key], value, path .. "." .. key) end
  elseif found ~= wanted then
    error(("%s is %s, not %s"):format(path, tostring(found), tostring(wanted)), 0)
  end
end

---@param text string A part of the message.
---@param call function
function check.fails(text, call, ...)
  local passed, message = pcall(call, ...)
  assert(not passed, "no error, where one should say: " .. text)
  assert(tostring(message):find(text, 1, true), message)
end

---A level of 40 by 30 tiles with a wall at column 3 of row 1, and a body of 16 by 16 at (0, 40).
---@return footwork.World, footwork.Handle, integer wall
function check.yard()
  local world = fw.world {}
  local wall = world:add_tile_type { dense = true }
  world:set_tile(3, 1, world:add_level(40, 30), wall)
  return world, (world:add_body { x = 0, y = 40, width = 16, height = 16, dense = true }), wall
end

return check
