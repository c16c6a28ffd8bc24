#include "draw/svg.h"

#include <math.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "draw/board.h"
#include "draw/svg_pen.h"
#include "model/compass.h"
#include "model/figures.h"
#include "record/verdict.h"

enum {
    CELL = SHAPE_SIDE,
    HEXAGON_RANK = 87, /* from one staggered rank to the next */
    MARGIN = 90,
    PIECE = 84,
    LABEL_SIZE = 32,
    LEGEND_SIZE = 34,
    LEGEND_LINE = 54,
    UNITS_PER_PIXEL = 2
};

typedef struct {
    SvgPen pen;
    const Record *record;
    const History *history;
    bool is_flipped;
    BoardView *view;
    Marks marks;
    Rect extent;
    int rank_height;
    Rect board;
    bool needs_letters;
} Picture;

static Spot spot_at(const Picture *picture, int x, int y)
{
    Rect extent = picture->extent;
    x -= extent.x;
    y -= extent.y;
    if (picture->is_flipped) {
        x = extent.width - 1 - x;
        y = extent.height - 1 - y;
    }
    return (Spot){picture->board.x + (x + 1) * CELL / 2,
                  picture->board.y + CELL / 2 + y * picture->rank_height};
}

/* The middle of a cell's piece, which for a large one is a corner of the cell. */
static Spot centre_of(const Picture *picture, const CellView *cell, bool is_large)
{
    Spot spot = spot_at(picture, cell->x, cell->y);
    int shift = is_large ? (picture->is_flipped ? -CELL : CELL) / 2 : 0;
    return (Spot){spot.x + shift, spot.y - shift};
}

static Colour ground_of(const Picture *picture, const CellView *cell)
{
    Mark mark = mark_of(view_anchor(picture->view, cell), &picture->marks);
    return has_marked_ground(picture->view, mark) ? mark_colour(mark) : ground_colour(cell);
}

static void draw_ground(Picture *picture, const CellView *cell)
{
    Spot at = spot_at(picture, cell->x, cell->y);
    Colour ground = ground_of(picture, cell);
    if (ground == COLOUR_KEEP)
        return;
    Rgb rgb = svg_rgb(&picture->pen, ground);
    /* The stroke closes the seams that smoothing would leave between neighbours. */
    text_addf(&picture->pen.text, "<path d='M%d %d%s' fill='%s' stroke='%s' stroke-width='2'/>\n",
              at.x, at.y,
              picture->view->is_hexagonal ? "m0-58l50 29v58l-50 29l-50-29v-58z"
                                          : "m-50-50h100v100h-100z",
              rgb.text, rgb.text);
}

static void draw_letter(Picture *picture, Spot at, int size, char letter, Colour ink)
{
    svg_write(&picture->pen, at, ALIGN_MIDDLE, size, bold(ink), (char[]){letter, '\0'});
}

static void draw_spokes(Picture *picture, Spot centre, const Piece *piece, Hue hue)
{
    enum { STRAIGHT = 34, SLANTING = 24, SPOKE_WIDTH = 7, HUB = 14 };
    Colour ink = hue_colour(hue, SHADE_CONTRAST);
    FOR_EACH_BIT (line, turned(piece->spokes, picture->is_flipped ? SOUTH : NORTH)) {
        int reach = file_step(line) && rank_step(line) ? SLANTING : STRAIGHT;
        Spot tip = {centre.x + reach * file_step(line), centre.y - reach * rank_step(line)};
        svg_line(&picture->pen, (Spot[]){centre, tip}, 2, SPOKE_WIDTH, ink);
    }
    svg_circle(&picture->pen, centre, HUB, ink);
    draw_letter(picture, centre, 20, picture->needs_letters ? piece->letter : piece->kind_letter,
                hue_colour(hue, SHADE_FULL));
}

static void draw_piece(Picture *picture, const CellView *cell)
{
    const Piece *piece = &cell->piece;
    const Figure *figure = piece->spokes ? &DISK_FIGURE : piece->figure;
    Hue hue = picture->view->seats[piece->owner].hue;
    Spot centre = centre_of(picture, cell, piece->is_large);
    int side = piece->is_large ? CELL + PIECE : piece->spokes ? PIECE + 4 : PIECE;
    Style style = {hue_colour(hue, piece->is_dimmed ? SHADE_DIMMED : SHADE_FULL),
                   ground_of(picture, cell), false};
    svg_shape(&picture->pen, centre, side, figure->shape, style, hue_colour(HUE_BLACK, SHADE_FULL));
    int letter_y = figure->letter_y > 0 ? figure->letter_y : SHAPE_SIDE / 2;
    if (piece->spokes)
        draw_spokes(picture, centre, piece, hue);
    else if (figure->letter_y > 0 || picture->needs_letters)
        draw_letter(
            picture, (Spot){centre.x, centre.y + (letter_y - SHAPE_SIDE / 2) * side / SHAPE_SIDE},
            28, piece->letter, piece->is_dimmed ? style.ink : hue_colour(hue, SHADE_CONTRAST));
}

static void draw_sign(Picture *picture, const CellView *cell)
{
    svg_shape(&picture->pen, spot_at(picture, cell->x, cell->y), CELL, cell->sign->shape,
              (Style){sign_colour(cell, true), ground_of(picture, cell), false}, COLOUR_KEEP);
}

/* The arrow stops short of the piece that it points at. */
static void draw_move(Picture *picture, const Ply *ply)
{
    Route route = move_motion(history_rules(picture->history), &ply->position, ply->move).piece;
    if (route.length < 2 || route.cells[0] == route.cells[route.length - 1])
        return;
    bool is_large = view_cell(picture->view, route.cells[route.length - 1])->piece.is_large;
    Spot spots[MAX_ROUTE];
    for (int i = 0; i < route.length; i++)
        spots[i] = centre_of(picture, view_cell(picture->view, route.cells[i]), is_large);
    Spot *tip = &spots[route.length - 1];
    Spot leg = {tip->x - tip[-1].x, tip->y - tip[-1].y};
    double share = (is_large ? PIECE : CELL / 2.0) / hypot(leg.x, leg.y);
    *tip = (Spot){tip->x - (int)(leg.x * share), tip->y - (int)(leg.y * share)};
    svg_arrow(&picture->pen, spots, route.length, COLOUR_MARK);
}

static void draw_last_turn(Picture *picture)
{
    const History *history = picture->history;
    for (int i = history_length(history) - 1; i >= 0; i--) {
        draw_move(picture, history_ply(history, i));
        if (history_begins_turn(history, i))
            break;
    }
}

static void draw_label(Picture *picture, const Label *label)
{
    enum { APART = 36 };
    Rect board = picture->board;
    Spot at = spot_at(picture, label->at, label->at);
    Style style = inked(label->is_faint ? COLOUR_FAINT : COLOUR_TEXT);
    Spot near = label->kind == LABEL_RANK   ? (Spot){board.x - APART, at.y}
                : label->kind == LABEL_FILE ? (Spot){at.x, board.y + board.height + APART}
                                            : (Spot){at.x, board.y - APART};
    svg_write(&picture->pen, near, ALIGN_MIDDLE, LABEL_SIZE, style, label->text);
    if (picture->view->is_hexagonal)
        svg_write(&picture->pen,
                  label->kind == LABEL_RANK ? (Spot){board.x + board.width + APART, at.y}
                                            : (Spot){at.x, board.y - APART},
                  ALIGN_MIDDLE, LABEL_SIZE, style, label->text);
}

static void draw_board(Picture *picture)
{
    const BoardView *view = picture->view;
    const CellView *end = view->cells + view->cell_count;
    for (const CellView *cell = view->cells; cell < end; cell++)
        draw_ground(picture, cell);
    for (const CellView *cell = view->cells; cell < end; cell++)
        if (cell->sign && !cell->piece.name)
            draw_sign(picture, cell);
    draw_last_turn(picture);
    for (const CellView *cell = view->cells; cell < end; cell++)
        if (cell->piece.name)
            draw_piece(picture, cell);
    for (int i = 0; i < view->label_count; i++)
        draw_label(picture, &view->labels[i]);
}

/* Returns about how far to the right the line reaches. */
static int draw_legend_line(Picture *picture, int line, Style style, const char *text)
{
    Spot at = {MARGIN + LEGEND_LINE,
               picture->board.y + picture->board.height + MARGIN + 20 + line * LEGEND_LINE};
    svg_write(&picture->pen, at, ALIGN_START, LEGEND_SIZE, style, text);
    if (line < history_rules(picture->history)->seat_count)
        svg_shape(&picture->pen, (Spot){MARGIN + 18, at.y}, LEGEND_SIZE, DISK_FIGURE.shape,
                  inked(hue_colour(picture->view->seats[line].hue, SHADE_FULL)), COLOUR_TEXT);
    return at.x + string_columns(text) * LEGEND_SIZE * 6 / 10;
}

static bool ends_as(const History *line, const History *game)
{
    int length = history_length(game);
    return history_length(line) == length &&
           history_ply(line, length)->key == history_ply(game, length)->key;
}

/* A line for each seat, and one for how the game stands. */
static int draw_legend(Picture *picture)
{
    const Record *record = picture->record;
    const Rules *rules = record->rules;
    int right = 0;
    Text text = {0};
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        text_add(&text, seat_name(rules, seat));
        if (*record->names[seat])
            text_addf(&text, " (%s)", record->names[seat]);
        text_addf(&text, ": %s", picture->view->seats[seat].figure);
        right =
            max_int(right, draw_legend_line(picture, seat, inked(COLOUR_TEXT), text_string(&text)));
        text_truncate(&text, 0);
    }
    if (record_is_over(record) && ends_as(picture->history, record->history)) {
        write_verdict(record, &text);
    } else {
        text_addf(&text, _("%s to move"),
                  seat_name(rules, history_position(picture->history)->mover));
        if (*picture->view->fact)
            text_addf(&text, "; %s", picture->view->fact);
    }
    right = max_int(
        right, draw_legend_line(picture, rules->seat_count, bold(COLOUR_TEXT), text_string(&text)));
    text_free(&text);
    return right;
}

static void measure(Picture *picture)
{
    Rect extent = picture->extent = view_extent(picture->view);
    picture->rank_height = picture->view->is_hexagonal ? HEXAGON_RANK : CELL;
    picture->board = (Rect){MARGIN, MARGIN, (extent.width + 1) * CELL / 2,
                            (extent.height - 1) * picture->rank_height + CELL};
}

/* A picture is for paper and web pages, so its page is white whatever the screen's is. */
static bool load_theme(const Settings *settings, Theme *theme, Problem *problem)
{
    enum { WHITE = 231 };
    Theme light;
    if (!theme_load("light", &light, problem) ||
        !theme_load(settings->theme == THEME_COLOUR_BLIND ? "colour-blind" : "light", theme,
                    problem))
        return false;
    theme_take_page(theme, &light);
    theme->of_256[COLOUR_PAGE] = WHITE;
    return true;
}

bool write_svg(const Record *record, const History *history, bool is_flipped,
               const Settings *settings, Text *text, Problem *problem)
{
    Picture picture = {.record = record,
                       .history = history,
                       .is_flipped = is_flipped,
                       .marks = marks_none(),
                       .needs_letters = settings->theme == THEME_COLOUR_BLIND};
    if (!load_theme(settings, &picture.pen.theme, problem))
        return false;
    const Rules *rules = record->rules;
    picture.view = view_of(rules, history_position(history));
    marks_add_last_turn(&picture.marks, history);
    measure(&picture);
    text_add(&picture.pen.text, "<title>");
    svg_add_escaped(&picture.pen, rules->game->title);
    text_addf(&picture.pen.text, "</title>\n<rect width='100%%' height='100%%' fill='%s'/>\n",
              svg_rgb(&picture.pen, COLOUR_PAGE).text);
    draw_board(&picture);
    int width = max_int(picture.board.width + 2 * MARGIN, draw_legend(&picture));
    int height = picture.board.height + 2 * MARGIN + (rules->seat_count + 1) * LEGEND_LINE + 20;
    text_addf(text,
              "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d'"
              " font-family='DejaVu Sans, Verdana, sans-serif' stroke-linecap='round'"
              " stroke-linejoin='round'>\n%s</svg>\n",
              width / UNITS_PER_PIXEL, height / UNITS_PER_PIXEL, width, height,
              text_string(&picture.pen.text));
    text_free(&picture.pen.text);
    free(picture.view);
    return true;
}
