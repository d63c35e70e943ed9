/* Runs a Lua script as the interpreter would, but built with the same sanitizers as the module. Under Lua 5.4
 * the script can call fail_allocation(n), after which the nth allocation and all later ones fail; 0 ends
 * that. */
#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>

#if LUA_VERSION_NUM >= 504
static lua_Integer countdown = 0;

static void* allocate(void* context, void* block, size_t old_size, size_t size) {
    (void)context;
    if (size == 0) {
        free(block);
        return NULL;
    }
    if (countdown > 0 && (block == NULL || size > old_size)) {
        if (countdown == 1) return NULL;
        --countdown;
    }
    return realloc(block, size);
}

static int fail_allocation(lua_State* state) {
    countdown = luaL_checkinteger(state, 1);
    return 0;
}
#endif

int main(int count, char** arguments) {
#if LUA_VERSION_NUM >= 504
    lua_State* state = lua_newstate(allocate, NULL);
    lua_register(state, "fail_allocation", fail_allocation);
#else
    lua_State* state = luaL_newstate();
#endif
    luaL_openlibs(state);
    const int failed = count != 2 || luaL_dofile(state, arguments[1]);
    if (failed) fprintf(stderr, "%s\n", count == 2 ? lua_tostring(state, -1) : "give one script");
    lua_close(state);
    return failed;
}
