-- The flat grid of bench/peers/flat_grid.hpp as a careful Lua programmer writes it: one array for each field,
-- no table made in a move, and nothing that stops LuaJIT from compiling the loop.
local floor, min, max = math.floor, math.min, math.max

---@param layout Layout
---@return fun(): integer tick Moves everyone, and returns the trigger events so far.
return function(layout)
  local side, solid, movers = layout.side, layout.solid, #layout.movers
  local cells_a_side = floor(side / 2) + 1
  local cells, left, bottom, size, vx, vy, seen = {}, {}, {}, {}, {}, {}, {}
  local wall_x, wall_y, wall_size, near = {}, {}, {}, {}
  local gathers, crossings = 0, 0

  local function link(id, x0, y0, x1, y1)
    for y = y0, y1 do
      for x = x0, x1 do
        local cell = cells[y * cells_a_side + x + 1]
        cell[#cell + 1] = id
      end
    end
  end

  local function unlink(id, x0, y0, x1, y1)
    for y = y0, y1 do
      for x = x0, x1 do
        local cell = cells[y * cells_a_side + x + 1]
        local count, at = #cell, 1
        while cell[at] ~= id do at = at + 1 end
        cell[at] = cell[count]
        cell[count] = nil
      end
    end
  end

  for i = 1, cells_a_side * cells_a_side do cells[i] = {} end
  for _, list in ipairs { layout.movers, layout.triggers } do
    for _, body in ipairs(list) do
      local id, x, y, last = #left + 1, body.x, body.y, body.size - 1
      left[id], bottom[id], size[id], vx[id], vy[id], seen[id] = x, y, body.size, body.vx, body.vy, 0
      link(id, floor(x / 64), floor(y / 64), floor((x + last) / 64), floor((y + last) / 64))
    end
  end

  local function slide(id)
    local x, y, own, dx, dy = left[id], bottom[id], size[id], vx[id], vy[id]
    local x0, y0 = dx < 0 and x + dx or x, dy < 0 and y + dy or y
    local x1, y1 = (dx > 0 and x + dx or x) + own - 1, (dy > 0 and y + dy or y) + own - 1
    local column0, row0, column1, row1 = floor(x0 / 32), floor(y0 / 32), floor(x1 / 32), floor(y1 / 32)
    local walls, triggers = 0, 0
    for row = row0, row1 do
      for column = column0, column1 do
        if solid[row * side + column + 1] then
          walls = walls + 1
          wall_x[walls], wall_y[walls], wall_size[walls] = column * 32, row * 32, 32
        end
      end
    end
    gathers = gathers + 1
    seen[id] = gathers
    for row = floor(row0 / 2), floor(row1 / 2) do
      for column = floor(column0 / 2), floor(column1 / 2) do
        local cell = cells[row * cells_a_side + column + 1]
        for i = 1, #cell do
          local other = cell[i]
          local ox, oy, theirs = left[other], bottom[other], size[other]
          if ox <= x1 and x0 < ox + theirs and oy <= y1 and y0 < oy + theirs and seen[other] ~= gathers then
            seen[other] = gathers
            if other <= movers then
              walls = walls + 1
              wall_x[walls], wall_y[walls], wall_size[walls] = ox, oy, theirs
            else
              triggers = triggers + 1
              near[triggers] = other
            end
          end
        end
      end
    end

    local step_x, step_y = dx, dy
    for i = 1, walls do
      local wx, wy, theirs = wall_x[i], wall_y[i], wall_size[i]
      if wy < y + own and y < wy + theirs then
        step_x = wx >= x + own and min(step_x, wx - x - own) or max(step_x, wx + theirs - x)
      end
    end
    local to_x = x + step_x
    for i = 1, walls do
      local wx, wy, theirs = wall_x[i], wall_y[i], wall_size[i]
      if wx < to_x + own and to_x < wx + theirs then
        step_y = wy >= y + own and min(step_y, wy - y - own) or max(step_y, wy + theirs - y)
      end
    end
    local to_y = y + step_y
    if step_x ~= dx then vx[id] = -dx end
    if step_y ~= dy then vy[id] = -dy end
    for i = 1, triggers do
      local other = near[i]
      local ox, oy, theirs = left[other], bottom[other], size[other]
      local was = ox < x + own and x < ox + theirs and oy < y + own and y < oy + theirs
      local is = ox < to_x + own and to_x < ox + theirs and oy < to_y + own and to_y < oy + theirs
      if was ~= is then crossings = crossings + 1 end
    end

    left[id], bottom[id] = to_x, to_y
    local last = own - 1
    local a0, b0, a1, b1 = floor(x / 64), floor(y / 64), floor((x + last) / 64), floor((y + last) / 64)
    local c0, d0, c1, d1 = floor(to_x / 64), floor(to_y / 64), floor((to_x + last) / 64), floor((to_y + last) / 64)
    if a0 ~= c0 or b0 ~= d0 or a1 ~= c1 or b1 ~= d1 then
      unlink(id, a0, b0, a1, b1)
      link(id, c0, d0, c1, d1)
    end
  end

  return function()
    for id = 1, movers do slide(id) end
    return crossings
  end
end
