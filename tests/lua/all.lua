package.path = "tests/lua/?.lua"
for _, part in ipairs { "world", "misuse", "memory", "parts" } do require(part .. "_test") end
local check = require "check"
print(("%d of %d tests passed"):format(check.count - check.failures, check.count))
assert(check.failures == 0)
