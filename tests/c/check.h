/* What the C tests share. They run from the project's root. */
#pragma once

#include <footwork.h>
#include <string.h>

void check(bool holds, const char* text, const char* file, int line);

#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == FW_OK)
/* The call fails with that status, and its message holds `text`. */
#define FAILS(status, text, call) CHECK((call) == (status) && strstr(fw_last_error(), text) != NULL)

/* A level of 40 by 30 tiles with a wall at column 3 of row 1, and a body of 16 by 16 at (0, 40). */
fw_world* make_yard(fw_body* hero);
fw_body_def body_at(int x, int y, int width, int height);
fw_box box_of(const fw_world* world, fw_body body);

void test_world(void);
void test_parts(void);
