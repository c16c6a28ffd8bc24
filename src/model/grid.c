#include "model/grid.h"

#include <string.h>

#include "base/i18n.h"
#include "base/typed.h"
#include "base/unicode.h"

static bool read_row(const char **cursor, const char *pieces, char *row, Problem *problem)
{
    const char *at = *cursor;
    int width = 0;
    while (*at && !strchr("/, ", *at)) {
        char square = EMPTY_SQUARE;
        int run = 0;
        if (*at == EMPTY_SQUARE || strchr(pieces, *at)) {
            square = *at++;
            run = 1;
        } else if (is_digit(*at) && *at != '0' && !is_digit(pieces[0])) {
            for (; is_digit(*at) && run <= MAX_GRID; at++)
                run = run * 10 + (*at - '0');
        } else {
            const char *after = at;
            next_char(&after);
            return refuse(problem, _("\"%.*s\" is not a piece; the pieces are %s"),
                          (int)(after - at), at, pieces);
        }
        if (width + run > MAX_GRID)
            return refuse(problem, _("The board is more than %d squares wide"), MAX_GRID);
        memset(row + width, square, run);
        width += run;
    }
    *cursor = at;
    return true;
}

bool grid_read(const char **cursor, const char *pieces, Grid *grid, Problem *problem)
{
    *grid = (Grid){0};
    for (;;) {
        if (grid->height == MAX_GRID)
            return refuse(problem, _("The board has more than %d ranks"), MAX_GRID);
        *cursor += strspn(*cursor, " ");
        if (!read_row(cursor, pieces, grid->rows[grid->height++], problem))
            return false;
        if (**cursor != '/')
            return true;
        ++*cursor;
    }
}

bool grid_has_size(const Grid *grid, int width, int height, bool from_top, Problem *problem)
{
    if (grid->height != height)
        return refuse(problem,
                      ngettext("The board has %d rank, not %d", "The board has %d ranks, not %d",
                               grid->height),
                      grid->height, height);
    for (int row = 0; row < height; row++) {
        int squares = (int)strlen(grid->rows[row]);
        if (squares != width)
            return refuse(problem,
                          ngettext("Rank %d has %d square, not %d",
                                   "Rank %d has %d squares, not %d", squares),
                          from_top ? row + 1 : height - row, squares, width);
    }
    return true;
}

Grid grid_empty(int width, int height)
{
    Grid grid = {.height = height};
    for (int row = 0; row < height; row++)
        memset(grid.rows[row], EMPTY_SQUARE, width);
    return grid;
}

void grid_write(const Grid *grid, Text *text)
{
    static const char EMPTY[] = {EMPTY_SQUARE, '\0'};
    for (int row = 0; row < grid->height; row++) {
        if (row > 0)
            text_add(text, "/");
        for (const char *at = grid->rows[row]; *at;) {
            size_t run = strspn(at, EMPTY);
            if (run > 0)
                text_addf(text, "%zu", run);
            else
                text_add_bytes(text, at, 1);
            at += run > 0 ? run : 1;
        }
    }
}

Field next_field(const char **cursor)
{
    Field field = {0};
    *cursor += strspn(*cursor, " ");
    for (size_t length = 0; **cursor && **cursor != ' '; ++*cursor)
        if (length < sizeof field.text - 1)
            field.text[length++] = lower_case(**cursor);
    return field;
}

bool read_seat_field(const char **cursor, const char *letters, int *seat, Problem *problem)
{
    Field field = next_field(cursor);
    size_t index = field.text[0] ? strcspn(letters, field.text) : 0;
    if (letters[index] && !field.text[1]) {
        *seat = (int)index;
        return true;
    }
    Text sides = {0};
    for (; *letters; letters++) {
        text_separate(&sides, ", ");
        text_add_bytes(&sides, letters, 1);
    }
    problem_set(problem, _("There is no side \"%s\" to move; the sides are %s"), field.text,
                text_string(&sides));
    text_free(&sides);
    return false;
}

bool read_step_field(const char **cursor, int seat, int last, int *step, Problem *problem)
{
    Field field = next_field(cursor);
    int64_t number = seat + 1;
    if (field.text[0] && !read_number(field.text, 1, last, &number, problem))
        return refuse_at(problem, "%s", _("The step"));
    *step = (int)number;
    return true;
}

bool no_more_fields(const char *cursor, Problem *problem)
{
    cursor += strspn(cursor, " ");
    return !*cursor || refuse(problem, _("\"%.40s\" is left over after the position"), cursor);
}
