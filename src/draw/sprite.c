#include "draw/sprite.h"

#include <string.h>

#include "base/unicode.h"
#include "draw/spokes.h"
#include "model/compass.h"

enum { LETTER_PLACE = '@' };
static const char LETTER_ALONE[] = {LETTER_PLACE, '\0'};

static Rect extent_of(const char *picture)
{
    Rect extent = {.height = 1};
    for (int column = 0; *picture;) {
        column = next_char(&picture) == '\n' ? 0 : column + 1;
        extent.height += column == 0;
        extent.width = max_int(extent.width, column);
    }
    return extent;
}

static const char *largest_that_fits(const Canvas *canvas, Rect box, Figure figure)
{
    const char *picture = "";
    for (const Sprite *sprite = figure; sprite->unicode; sprite++) {
        const char *candidate = canvas_pick(canvas, sprite->unicode, sprite->ascii);
        if (!candidate)
            continue;
        picture = candidate;
        if (extent_of(picture).width <= box.width && extent_of(picture).height <= box.height)
            break;
    }
    return picture;
}

static void paint_picture(Canvas *canvas, Rect box, const char *picture, Style style, char letter,
                          Style letter_style)
{
    Rect extent = extent_of(picture);
    int left = box.x + (box.width - extent.width) / 2;
    int x = left;
    int y = box.y + (box.height - extent.height) / 2;
    while (*picture) {
        uint32_t character = next_char(&picture);
        if (character == LETTER_PLACE)
            canvas_put(canvas, x, y, (uint32_t)letter, letter_style);
        else if (character != ' ' && character != '\n')
            canvas_put(canvas, x, y, character, style);
        x = character == '\n' ? left : x + 1;
        y += character == '\n';
    }
}

void paint_sign(Canvas *canvas, Rect box, Figure figure, Style style)
{
    paint_picture(canvas, box, largest_that_fits(canvas, box, figure), style, ' ', style);
}

void paint_piece(Canvas *canvas, Rect box, const Piece *piece, Hue hue, bool is_flipped)
{
    if (piece->spokes) {
        Piece facing = *piece;
        facing.spokes = (uint8_t)turned(piece->spokes, is_flipped ? SOUTH : NORTH);
        paint_spokes(canvas, box, &facing, hue);
        return;
    }
    const char *picture = largest_that_fits(canvas, box, piece->figure);
    /* Without colour, a letter tells more than one small shape. */
    if (!canvas->caps.has_colour && box.width == 1 && !piece->is_dimmed && !piece->is_large)
        picture = LETTER_ALONE;
    /* A picture of blocks is solid, so its letter is cut out of it. A line drawing needs weight. */
    bool is_solid = canvas->caps.has_unicode && strchr(picture, '\n');
    Style style = {hue_colour(hue, piece->is_dimmed ? SHADE_DIMMED : SHADE_FULL), COLOUR_KEEP,
                   !is_solid && !piece->is_dimmed};
    paint_picture(canvas, box, picture, style, piece->letter, is_solid ? on_hue(hue) : style);
}

int paint_hue_name(Canvas *canvas, int x, int y, Hue hue)
{
    char patch[64];
    format_into(patch, sizeof patch, " %s ", hue_name(hue));
    return canvas_write(canvas, x, y, patch, on_hue(hue));
}
