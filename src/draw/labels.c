#include "draw/labels.h"

#include <string.h>

#include "base/unicode.h"

static void paint_rank(Canvas *canvas, const Layout *layout, Rect box, const char *text,
                       Style style)
{
    Rect window = layout->window;
    int line = box.y + (box.height - 1) / 2;
    if (!rect_contains(window, window.x, line))
        return;
    canvas_write(canvas, window.x - 1 - string_columns(text), line, text, style);
    if (layout->has_ranks_right)
        canvas_write(canvas, window.x + window.width + 1, line, text, style);
}

static void paint_in_line(Canvas *canvas, Rect box, int line, const char *text, Style style)
{
    canvas_write(canvas, box.x + (box.width - 1) / 2 - (string_columns(text) - 1) / 2, line, text,
                 style);
}

static void paint_label(Canvas *canvas, const Layout *layout, Label label, const CellView *cursor)
{
    Rect extent = layout->extent;
    Rect window = layout->window;
    bool is_rank = label.kind == LABEL_RANK;
    int x = is_rank ? extent.x : label.at;
    int y = is_rank ? label.at : extent.y;
    if (!rect_contains(extent, x, y))
        return;
    bool is_pointed_at =
        cursor && label.kind != LABEL_HEADING && label.at == (is_rank ? cursor->y : cursor->x);
    Style style =
        is_pointed_at ? bold(COLOUR_ACCENT) : inked(label.is_faint ? COLOUR_FAINT : COLOUR_TEXT);
    Rect box = layout_box(layout, x, y, false);
    if (label.kind == LABEL_HEADING &&
        string_columns(label.text) > label.span * layout->scale.pitch + layout->scale.pitch / 4)
        label.text[strcspn(label.text, ": ")] = '\0';
    if (is_rank)
        paint_rank(canvas, layout, box, label.text, style);
    if (label.kind == LABEL_FILE)
        paint_in_line(canvas, box, window.y + window.height, label.text, style);
    if (label.kind == LABEL_HEADING || (label.kind == LABEL_FILE && layout->has_files_above))
        paint_in_line(canvas, box, window.y - 1, label.text, style);
}

static void paint_scroll_signs(Canvas *canvas, const Layout *layout)
{
    Rect window = layout->window;
    if (layout->scroll > 0)
        canvas_write(canvas, window.x - 1, window.y, canvas_pick(canvas, "▲", "^"),
                     bold(COLOUR_ACCENT));
    if (layout->scroll < layout->most_scroll)
        canvas_write(canvas, window.x - 1, window.y + window.height - 1,
                     canvas_pick(canvas, "▼", "v"), bold(COLOUR_ACCENT));
}

void paint_labels(Canvas *canvas, const BoardView *view, const Layout *layout,
                  const CellView *cursor)
{
    for (int i = 0; i < view->label_count; i++)
        paint_label(canvas, layout, view->labels[i], cursor);
    paint_scroll_signs(canvas, layout);
}
