#include "model/overlay.h"

#include <stdlib.h>

#include "base/memory.h"

Overlay overlay_of(const Rules *rules, const Position *position)
{
    static const Topic NO_TOPICS[] = {{0}};
    const View *view = rules->game->view;
    Overlay overlay = {.topics = view->topics ? view->topics : NO_TOPICS};
    if (view->find_cues && !position->over)
        view->find_cues(rules, position, &overlay);
    return overlay;
}

void overlay_free(Overlay *overlay)
{
    free(overlay->cues);
    *overlay = (Overlay){0};
}

Cue *add_cue(Overlay *overlay, int topic, Seat seat, Cell cell)
{
    overlay->cues = grow(overlay->cues, overlay->count, sizeof *overlay->cues);
    Cue *cue = &overlay->cues[overlay->count++];
    *cue = (Cue){.topic = &overlay->topics[topic], .seat = seat, .cell = cell};
    return cue;
}

bool has_cue(const Overlay *overlay, const Topic *topic, Seat seat, Cell cell)
{
    for (int i = 0; i < overlay->count; i++) {
        const Cue *cue = &overlay->cues[i];
        if (cue->topic == topic && cue->seat == seat && cue->cell == cell)
            return true;
    }
    return false;
}

char cue_flag(const Cue *cue)
{
    if (cue->topic->flag != '#')
        return cue->topic->flag;
    return "0123456789+"[clamp_int(cue->route.length - 1, 0, 10)];
}
