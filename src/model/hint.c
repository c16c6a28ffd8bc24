#include "model/hint.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "model/advice.h"
#include "model/notation.h"
#include "model/view.h"

int write_next_hint(const Rules *rules, const Position *position, Move move, int given, Text *text)
{
    int step =
        clamp_int(given + 1, move_from(move) == NO_CELL ? HINT_MOVE : HINT_PIECE, HINT_REASON);
    if (step == HINT_REASON) {
        write_hint(rules, position, move, text);
    } else if (step == HINT_MOVE) {
        text_addf(text, _("Try %s."), move_name(rules, position, move, MOVE_CANONICAL).text);
        text_addf(text, " %s", _("Ask again for the reason."));
    } else {
        BoardView *view = view_of(rules, position);
        text_addf(text, _("Look at the piece on %s."), view_cell(view, move_from(move))->name.text);
        text_addf(text, " %s", _("Ask again for the move."));
        free(view);
    }
    return step;
}
