#include "draw/export.h"

#include <math.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "draw/shapes/backdrop.h"
#include "draw/shapes/cairo_pen.h"
#include "draw/shapes/foreground.h"
#include "draw/shapes/lettering.h"
#include "draw/shapes/pieces.h"
#include "draw/shapes/svg_pen.h"
#include "record/verdict.h"

/* The longer side of the board, in pixels. */
enum { PNG_SIDE = 1000, SVG_SIDE = 600 };

/* A line for each seat, and one for how the game stands. */
typedef struct {
    Text lines[MAX_SEATS + 1];
    int count;
    Spot corner;
    double line_height;
} Legend;

static bool ends_as(const History *line, const History *game)
{
    int length = history_length(game);
    return history_length(line) == length &&
           history_ply(line, length)->key == history_ply(game, length)->key;
}

static Legend legend_of(const Record *record, const History *history, const Painter *painter)
{
    const Rules *rules = record->rules;
    const BoardView *view = painter->view;
    Box frame = painter->layout->frame;
    double border = painter->layout->border;
    Legend legend = {.count = rules->seat_count + 1,
                     .corner = {frame.x, frame.y + frame.height + border / 3},
                     .line_height = 0.85 * border};
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        Text *line = &legend.lines[seat];
        text_add(line, seat_name(rules, seat));
        if (*record->names[seat])
            text_addf(line, " (%s)", record->names[seat]);
        text_addf(line, ": %s", view->seats[seat].figure);
    }
    Text *last = &legend.lines[rules->seat_count];
    if (record_is_over(record) && ends_as(history, record->history)) {
        write_verdict(record, last);
    } else {
        text_addf(last, _("%s to move"), seat_name(rules, history_position(history)->mover));
        if (*view->fact)
            text_addf(last, "; %s", view->fact);
    }
    return legend;
}

static Font legend_font(const Painter *painter, const Legend *legend, int line)
{
    return (Font){0.46 * legend->line_height, rgb_of(painter, COLOUR_FLAG),
                  line == legend->count - 1, false};
}

static Box sheet_of(const Painter *painter, const Legend *legend)
{
    Box sheet = painter->layout->frame;
    sheet.height = legend->corner.y + legend->count * legend->line_height - sheet.y;
    for (int i = 0; i < legend->count; i++)
        sheet.width =
            fmax(sheet.width, legend->line_height + text_width(legend_font(painter, legend, i),
                                                               text_string(&legend->lines[i])));
    return box_grown(sheet, painter->layout->border / 3);
}

static void paint_sheet(const Painter *painter, const Marks *marks, const Legend *legend)
{
    Pen *pen = painter->pen;
    trace_box(pen, box_grown(sheet_of(painter, legend), CELL_SIDE), 0);
    pen->fill(pen, crisp(painter->page));
    paint_backdrop(painter);
    paint_foreground(painter, marks, &(LiftedPiece){0});
    double height = legend->line_height;
    for (int i = 0; i < legend->count; i++) {
        Spot at = {legend->corner.x + height / 2, legend->corner.y + (i + 0.5) * height};
        if (i < painter->view->seat_count)
            paint_seat_sample(painter, i, at, 0.9 * height);
        pen->write(pen, (Spot){at.x + 0.7 * height, at.y}, legend_font(painter, legend, i),
                   text_string(&legend->lines[i]));
    }
}

static void add_png(Painter *painter, const Marks *marks, const Legend *legend, Text *bytes)
{
    Box sheet = sheet_of(painter, legend);
    double scale = painter->layout->scale;
    Image image = {(int)ceil(sheet.width * scale), (int)ceil(sheet.height * scale), NULL};
    image.pixels = allocate((size_t)image.width * image.height, sizeof *image.pixels);
    painter->pen =
        pixel_pen_new(&image, (Spot){round(-sheet.x * scale), round(-sheet.y * scale)}, scale);
    paint_sheet(painter, marks, legend);
    pixel_pen_free(painter->pen);
    image_add_png(&image, bytes);
    free(image.pixels);
}

bool export_picture(PictureFormat format, const Record *record, const History *history,
                    bool is_flipped, const Settings *settings, Text *bytes, Problem *problem)
{
    if (format == PICTURE_PNG && !can_paint_pixels())
        return refuse(problem, _("This Oddboard was built without cairo, which PNG needs; SVG "
                                 "works without it"));
    Theme theme;
    if (!theme_load(settings->theme == THEME_COLOUR_BLIND ? "colour-blind"
                    : settings->theme == THEME_MONOCHROME ? "monochrome"
                                                          : "light",
                    &theme, problem))
        return false;
    BoardView *view = view_with_places(record, history);
    Marks marks = marks_none();
    marks_add_last_turn(&marks, history);
    int side = format == PICTURE_PNG ? PNG_SIDE : SVG_SIDE;
    PictureLayout layout = picture_fit(view, side, side, is_flipped);
    /* A picture is for paper and web pages, so its page is white whatever the screen's is. */
    Painter painter = {NULL, &theme, RGB_WHITE, &layout, view};
    Legend legend = legend_of(record, history, &painter);
    if (format == PICTURE_PNG) {
        add_png(&painter, &marks, &legend, bytes);
    } else {
        painter.pen =
            svg_pen_new(sheet_of(&painter, &legend), layout.scale, record->rules->game->title);
        paint_sheet(&painter, &marks, &legend);
        svg_pen_finish(painter.pen, bytes);
    }
    for (int i = 0; i < legend.count; i++)
        text_free(&legend.lines[i]);
    free(view);
    return true;
}
