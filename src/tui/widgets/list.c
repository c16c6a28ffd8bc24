#include "tui/widgets/list.h"

static void paint_more_signs(Ui *ui, const List *list, Rect area)
{
    Canvas *canvas = &ui->canvas;
    if (list->first > 0)
        canvas_write(canvas, area.x + area.width, area.y, canvas_pick(canvas, "▲", "^"),
                     inked(COLOUR_FAINT));
    if (list->first + list->in_sight < list->count)
        canvas_write(canvas, area.x + area.width, area.y + area.height - 1,
                     canvas_pick(canvas, "▼", "v"), inked(COLOUR_FAINT));
}

bool list_place(Ui *ui, List *list, Rect area, int index, Rect *place, Style *style)
{
    int height = max_int(1, list->item_height);
    list->in_sight = max_int(1, area.height / height);
    list->first = clamp_int(list->first, list->selected - list->in_sight + 1, list->selected);
    list->first = clamp_int(list->first, 0, max_int(0, list->count - list->in_sight));
    if (index < list->first || index >= list->first + list->in_sight)
        return false;
    if (index == list->first)
        paint_more_signs(ui, list, area);

    Canvas *canvas = &ui->canvas;
    Rect item = {area.x, area.y + (index - list->first) * height, area.width, height};
    ui_hotspot(ui, item, PRESS_ITEM + index);
    *style = index == list->selected ? highlighted() : inked(COLOUR_TEXT);
    if (index == list->selected) {
        canvas_fill(canvas, item, style->ground);
        canvas_write(canvas, item.x, item.y + (height - 1) / 2, canvas_pick(canvas, "▸", ">"),
                     *style);
    }
    *place = (Rect){item.x + 2, item.y, item.width - 2, height};
    return true;
}

void list_paint(Ui *ui, List *list, Rect area, const char *const *items)
{
    for (int i = 0; i < list->count; i++) {
        Rect place;
        Style style;
        if (!list_place(ui, list, area, i, &place, &style))
            continue;
        if (place.height == 1) {
            canvas_write_within(&ui->canvas, place.x, place.y, place.width, items[i], style);
        } else {
            place.y += (place.height - 1) / 2;
            canvas_write_wrapped(&ui->canvas, place, items[i], style);
        }
    }
}

static int selection_after(const List *list, InputEvent event)
{
    if (event.kind == INPUT_WHEEL)
        return list->selected + event.steps;
    switch (event.kind == INPUT_KEY ? event.key : 0) {
    case PRESS_UP:
    case 'k':
        return wrap_int(list->selected - 1, list->count);
    case PRESS_DOWN:
    case PRESS_TAB:
    case 'j':
        return wrap_int(list->selected + 1, list->count);
    case PRESS_PAGE_UP:
        return list->selected - list->in_sight;
    case PRESS_PAGE_DOWN:
        return list->selected + list->in_sight;
    case PRESS_HOME:
        return 0;
    case PRESS_END:
        return list->count - 1;
    default:
        return list->selected;
    }
}

bool list_handle(List *list, InputEvent event)
{
    if (list->count == 0)
        return false;
    if (event.kind == INPUT_KEY && event.key >= PRESS_ITEM &&
        event.key < PRESS_ITEM + list->count) {
        bool is_chosen = !list->previews || list->selected == event.key - PRESS_ITEM;
        list->selected = event.key - PRESS_ITEM;
        return is_chosen;
    }
    list->selected = clamp_int(selection_after(list, event), 0, list->count - 1);
    return is_key(event, PRESS_ENTER);
}
