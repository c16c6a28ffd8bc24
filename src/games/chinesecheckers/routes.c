/* How hard to look for the way home: ever wider beams, and at full strength many narrow ones too.
 */
#include "games/chinesecheckers/routes.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/threads.h"
#include "games/chinesecheckers/pace.h"

enum {
    FREE_BEAM = 4, /* so narrow that every level can afford it */
    ROUTES_OF_ONE_MOVE = 16,
    SCOUTS_BEAM = 1 << 10,
    FIRST_WITH_SCOUTS = 4 * SCOUTS_BEAM,
    SCOUTS_SHARE = 2, /* of the work, against the wide beam's 1 */
    MOST_SCOUTS = SCOUTS_SHARE * WIDEST_BEAM / SCOUTS_BEAM,
    SCOUT_NOISE = 25 /* percent */
};

/* A wide beam, with its scouts. However wide, a beam misses the routes that the pace misjudges. A
 * scout is a narrow one with every weight changed at random, and so misses others. */
typedef struct {
    ParallelWork work;
    RouteRequest request;
    uint64_t seed;
    WayHome routes[1 + MOST_SCOUTS];
} RouteSearch;

static WayHome scout(RouteRequest request, Random random)
{
    const int *defaults = chinesecheckers_pace_weights(request.checkers, 1);
    int weights[PACE_TERMS];
    for (int term = 0; term < PACE_TERMS; term++)
        weights[term] =
            defaults[term] * (100 - SCOUT_NOISE + random_below(&random, 2 * SCOUT_NOISE + 1)) / 100;
    PaceTable *tables = allocate(request.checkers->rules.seat_count, sizeof *tables);
    chinesecheckers_set_pace(request.checkers, weights, tables);
    request.width = SCOUTS_BEAM;
    WayHome route = chinesecheckers_beam(&request, &tables[request.seat]);
    free(tables);
    return route;
}

static void explore(ParallelWork *work, int part)
{
    RouteSearch *route_search = (RouteSearch *)work;
    const RouteRequest *request = &route_search->request;
    if (part == 0)
        route_search->routes[0] =
            chinesecheckers_beam(request, &request->checkers->pace_alone[request->seat]);
    else if (request->allowance->spend(request->allowance, 0))
        route_search->routes[part] = scout(*request, (Random){scramble(route_search->seed + part)});
}

static WayHome run_route_search(RouteRequest request)
{
    const Allowance *allowance = request.allowance;
    RouteSearch route_search = {.work = {explore}, .request = request};
    if (!allowance || allowance->is_below_top || request.width < FIRST_WITH_SCOUTS) {
        explore(&route_search.work, 0);
        return route_search.routes[0];
    }
    int scouts = SCOUTS_SHARE * request.width / SCOUTS_BEAM;
    route_search.seed = scramble(allowance->seed ^ request.board->key) + request.width;
    parallel_for(&route_search.work, 1 + scouts, allowance->threads);
    WayHome best = route_search.routes[0];
    for (const WayHome *route = route_search.routes + 1; route <= route_search.routes + scouts;
         route++)
        if (route->length && (!best.length || route->length < best.length))
            best = *route;
    return best;
}

/* A short route has few rivals, and a wider beam would only keep the player waiting. */
static bool is_wide_enough(int width, const WayHome *best)
{
    return best->length && width >> min_int(best->length, 24) > ROUTES_OF_ONE_MOVE;
}

static bool may_meet_halfway(const RouteRequest *request)
{
    return request->checkers->rules.seat_count == 1 && request->allowance &&
           !request->allowance->is_below_top;
}

WayHome chinesecheckers_best_route(RouteRequest request)
{
    Allowance *allowance = request.allowance;
    int widest = request.width;
    WayHome best = {0};
    for (int width = FREE_BEAM; width <= widest && !is_wide_enough(width, &best); width *= 2) {
        request.width = width;
        request.allowance = width > FREE_BEAM ? allowance : NULL;
        WayHome route = run_route_search(request);
        keep_route(route, &best, &request);
        if (width == SCOUTS_BEAM && !route.exhaustive && may_meet_halfway(&request))
            keep_route(chinesecheckers_meet_halfway(request), &best, &request);
        if (route.exhaustive || (allowance && !allowance->spend(allowance, 0)))
            break;
    }
    return best;
}
