---Makes a function that runs `run` on each table of a list that has all of `keys`. Further arguments are
---passed on, and `run` may remove its own entity from the list.
---@param keys any[]
---@param run fun(entity: table, ...)
---@return fun(entities: table[], ...)
function footwork.system(keys, run)
  if type(keys) ~= "table" then error("system: keys must be a list, not a " .. type(keys), 2) end
  if type(run) ~= "function" then error("system: run must be a function, not a " .. type(run), 2) end
  return function(entities, ...)
    if type(entities) ~= "table" then error("system: entities must be a list, not a " .. type(entities), 2) end
    local position, entity = 1, entities[1]
    while entity ~= nil do
      local held = 0
      while held < #keys and entity[keys[held + 1]] do held = held + 1 end
      if held == #keys then run(entity, ...) end
      if entities[position] == entity then position = position + 1 end
      entity = entities[position]
    end
  end
end
