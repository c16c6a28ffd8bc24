/* What a bad move costs: sight, or else room. */
#include "games/takojudo/costs.h"

#include "base/i18n.h"
#include "model/view.h"

/* The first positions of a line, as they are shown. */
typedef struct {
    BoardView *views[MAX_LINE + 1];
    const Playout *playout;
    int horizon;
} Film;

static Film film_of(const Playout *playout, int horizon)
{
    Film film = {{view_of(playout->rules, playout->positions)}, playout, horizon};
    for (int i = 1; i <= horizon; i++)
        film.views[i] = view_of(playout->rules, &playout->positions[i]);
    return film;
}

static void film_free(Film *film)
{
    for (int i = 0; i <= film->horizon; i++)
        free(film->views[i]);
}

static bool is_tentacle_of(const Piece *piece, Seat seat)
{
    return piece->name && !piece->is_large && piece->owner == seat;
}

static int count_cut_off(const Film *film, Seat seat)
{
    const BoardView *view = film->views[film->horizon];
    int count = 0;
    for (int i = 0; i < view->cell_count; i++)
        count += is_tentacle_of(&view->cells[i].piece, seat) && view->cells[i].piece.is_dimmed;
    return count;
}

/* The move after which the tentacle that starts on `*cell` is for good as it was not at the start,
 * in sight or out of it; 0 if there is none. Sets `*cell` to where it then stands. */
static int lasting_change(const Film *film, Cell *cell)
{
    Cell at = *cell;
    bool was_cut_off = view_cell(film->views[0], at)->piece.is_dimmed;
    int since = 0;
    for (int i = 1; i <= film->horizon; i++) {
        Move move = film->playout->line.moves[i - 1];
        at = move_from(move) == at ? move_to(move) : at;
        if (view_cell(film->views[i], at)->piece.is_dimmed == was_cut_off) {
            since = 0;
        } else if (since == 0) {
            since = i;
            *cell = at;
        }
    }
    return since;
}

/* The first of the seat's tentacles to be cut off for good, or else to be freed. */
static bool find_changed(const Film *film, Seat seat, bool cut_off, Cost *cost)
{
    const BoardView *start = film->views[0];
    *cost = (Cost){.kind = cut_off ? "cut off" : "freed", .moves = film->horizon};
    for (int i = 0; i < start->cell_count; i++) {
        const Piece *piece = &start->cells[i].piece;
        Cell cell = start->cells[i].id;
        if (!is_tentacle_of(piece, seat) || piece->is_dimmed == cut_off)
            continue;
        int since = lasting_change(film, &cell);
        if (since == 0 || since > cost->moves)
            continue;
        if (since < cost->moves)
            cost->cell_count = 0;
        cost->moves = since;
        cost->cells[cost->cell_count++] = cell;
    }
    return cost->cell_count > 0;
}

static Phrase name_cells(const Film *film, const Cost *cost)
{
    CellName names[MAX_COST_CELLS];
    for (int i = 0; i < cost->cell_count; i++)
        names[i] = view_cell(film->views[0], cost->cells[i])->name;
    return list_phrase(names, cost->cell_count);
}

static bool say_loss(const Film *film, const char *colour, bool cut_off, Cost *cost)
{
    int count = cost->cell_count;
    Phrase cells = name_cells(film, cost);
    if (cost->moves == 1)
        return cost_say(cost,
                        cut_off
                            ? ngettext("It cuts off %s's own tentacle on %s.",
                                       "It cuts off %s's own tentacles on %s.", count)
                            : ngettext("It lets %s's tentacle on %s see its head again.",
                                       "It lets %s's tentacles on %s see their head again.", count),
                        colour, cells.text);
    return cost_say(cost,
                    cut_off
                        ? ngettext("After `%s`, %s's tentacle on %s is cut off.",
                                   "After `%s`, %s's tentacles on %s are cut off.", count)
                        : ngettext("After `%s`, %s's tentacle on %s is back in sight.",
                                   "After `%s`, %s's tentacles on %s are back in sight.", count),
                    playout_phrase(film->playout, 1, cost->moves).text, colour, cells.text);
}

static bool say_missed(const Film *film, const char *colour, bool cut_off, Cost *cost)
{
    int count = cost->cell_count;
    cost->is_missed = true;
    return cost_say(
        cost,
        cut_off ? ngettext("It misses `%s`, which cuts off %s's tentacle on %s.",
                           "It misses `%s`, which cuts off %s's tentacles on %s.", count)
                : ngettext("It misses `%s`, which frees %s's tentacle on %s.",
                           "It misses `%s`, which frees %s's tentacles on %s.", count),
        playout_phrase(film->playout, 0, cost->moves).text, colour, name_cells(film, cost).text);
}

/* Keeps in `cost` whichever fact shows soonest. */
static void keep_sooner(Cost *cost, const Cost *found)
{
    if (!cost->kind || found->moves < cost->moves)
        *cost = *found;
}

static void compare_sight(const Comparison *comparison, const Film *played, const Film *better,
                          Seat seat, Cost *cost)
{
    bool is_ours = seat_in(comparison->rules->teams[comparison->seat], seat);
    int more_cut_off = count_cut_off(played, seat) - count_cut_off(better, seat);
    if (is_ours ? more_cut_off <= 0 : more_cut_off >= 0)
        return;
    const char *colour = seat_name(comparison->rules, seat);
    Cost found;
    if (find_changed(played, seat, is_ours, &found) && say_loss(played, colour, is_ours, &found))
        keep_sooner(cost, &found);
    if (find_changed(better, seat, !is_ours, &found) &&
        say_missed(better, colour, !is_ours, &found))
        keep_sooner(cost, &found);
}

bool takojudo_find_cost(const Comparison *comparison, Cost *cost)
{
    int seats = comparison->rules->seat_count;
    int horizon = comparison_horizon(comparison);
    Film played = film_of(comparison->played, horizon);
    Film better = film_of(comparison->better, horizon);
    *cost = (Cost){0};
    for (int i = 0; i < seats; i++)
        compare_sight(comparison, &played, &better, (comparison->seat + i) % seats, cost);
    film_free(&better);
    film_free(&played);
    return cost->kind || find_lost_room(comparison, cost);
}
