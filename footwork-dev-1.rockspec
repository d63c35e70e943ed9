-- From a checkout: luarocks --lua-version 5.4 make   (5.1 for LuaJIT)
rockspec_format = "3.0"
package = "footwork"
version = "dev-1"
source = { url = "git+file://." }
description = {
  summary = "Exact, deterministic 2D movement",
  detailed = "Swept movement among tiles and boxes, with controllers, paths, tweens, rooms and level files.",
  license = "MIT",
}
supported_platforms = { "linux" }
dependencies = { "lua >= 5.1, < 5.5, ~= 5.2, ~= 5.3" }
build = {
  type = "cmake",
  variables = {
    CMAKE_INSTALL_PREFIX = "$(PREFIX)",
    FOOTWORK_C = "OFF",
    FOOTWORK_CLI = "OFF",
    FOOTWORK_INSTALL = "OFF",
    FOOTWORK_LUA = "ON",
    FOOTWORK_LUA_INCLUDE_DIR = "$(LUA_INCDIR)",
    FOOTWORK_LUA_ROCK_DIR = "$(LIBDIR)",
  },
  copy_directories = {},
}
