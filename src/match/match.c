#include "match/match.h"

#include "base/i18n.h"
#include "base/random.h"
#include "base/threads.h"
#include "players/computer.h"
#include "players/policy.h"

enum { OPENING_ATTEMPTS = 20 };

/* What the threads of a match share. */
typedef struct {
    Match *match;
    pthread_mutex_t lock;
    atomic_int next_game;
    atomic_bool failed;
    Problem *problem;
} Venue;

/* An entrant in one game. It sees the game through rules of its own, which hold its strategy. */
typedef struct {
    Entrant entrant;
    Rules *rules;
    Computer *computer;
} Sitter;

static Seat seat_of(const Match *match, int entrant, int game)
{
    return (entrant + game) % history_rules(match->start)->seat_count;
}

/* Moves as level 1 makes them, drawn again if they would end the game. */
static void play_opening(const Match *match, int game, History *history)
{
    int seats = history_rules(history)->seat_count;
    int start = history_length(history);
    Random random = {scramble(match->seed) + game / seats};
    for (int attempt = 0; attempt < OPENING_ATTEMPTS; attempt++) {
        for (int i = 0; i < match->opening * seats && !history_ending(history); i++)
            history_play(history, policy_move(history_rules(history), history_position(history),
                                              LOWEST_LEVEL, random_next(&random)));
        if (!history_ending(history))
            return;
        history_seek(history, start);
    }
}

static Record begin_game(const Match *match, int game)
{
    const Rules *rules = history_rules(match->start);
    History *opening = history_copy(match->start);
    play_opening(match, game, opening);
    Record record;
    record_start_from(&record, opening, history_length(opening));
    history_free(opening);
    for (int i = 0; i < rules->seat_count; i++)
        record.seats[seat_of(match, i, game)] = match->entrants[i].player;
    record_add_date(&record);

    return record;
}

static Sitter sit_down(const Entrant *entrant, const Rules *rules)
{
    Rules *own = rules_new(rules->game, &rules->options);
    if (entrant->strategy)
        own->strategy = entrant->strategy;
    return (Sitter){*entrant, own, computer_new(&entrant->player, own)};
}

static bool take_turn(const Sitter *sitter, Record *record, uint64_t seed, Problem *problem)
{
    History *history = history_copy_for(record->history, sitter->rules);
    Limits limits = sitter->entrant.limits;
    limits.seed = seed;
    Move move = NO_MOVE;
    bool has_move = true;
    if (sitter->entrant.choose)
        move = sitter->entrant.choose(history, &limits);
    else
        has_move = computer_choose(sitter->computer, history, &limits, NULL, &move, problem);
    history_free(history);
    if (has_move)
        record_play(record, move);
    return has_move;
}

static bool play_out(const Venue *venue, int game, Record *record, Problem *problem)
{
    const Match *match = venue->match;
    int seats = record->rules->seat_count;
    Sitter sitters[MAX_SEATS] = {0};
    for (int i = 0; i < seats; i++)
        sitters[seat_of(match, i, game)] = sit_down(&match->entrants[i], record->rules);
    Random random = {scramble(scramble(~match->seed) + game)};
    bool going = true;
    while (going && !record_is_over(record) && !venue->failed)
        going = take_turn(&sitters[history_position(record->history)->mover], record,
                          random_next(&random), problem);
    for (Seat seat = 0; seat < seats; seat++) {
        computer_free(sitters[seat].computer);
        rules_free(sitters[seat].rules);
    }
    return going || refuse_at(problem, _("Game %d"), game + 1);
}

static bool count_game(Match *match, int game, const Record *record, Problem *problem)
{
    SeatSet winners = record_winners(record);
    if (!winners)
        match->tally.draws++;
    else if (seat_in(winners, seat_of(match, 0, game)))
        match->tally.wins++;
    else
        match->tally.losses++;
    match->length += history_length(record->history);
    return !match->on_game || match->on_game(match, game, record, problem);
}

static void *play_games(void *shared)
{
    Venue *venue = shared;
    for (int game; !venue->failed && (game = venue->next_game++) < venue->match->games;) {
        Problem problem = {0};
        Record record = begin_game(venue->match, game);
        bool played = play_out(venue, game, &record, &problem);
        pthread_mutex_lock(&venue->lock);
        if (!venue->failed && !(played && count_game(venue->match, game, &record, &problem))) {
            problem_set(venue->problem, "%s", problem.text);
            venue->failed = true;
        }
        pthread_mutex_unlock(&venue->lock);
        record_free(&record);
    }
    return NULL;
}

bool match_play(Match *match, Problem *problem)
{
    Venue venue = {.match = match, .lock = PTHREAD_MUTEX_INITIALIZER, .problem = problem};
    pthread_t threads[MAX_THREADS];
    int wanted = min_int(min_int(match->games_at_once, match->games), MAX_THREADS);
    int count = 1;
    while (count < wanted && thread_start(&threads[count], play_games, &venue))
        count++;
    play_games(&venue);
    for (int i = 1; i < count; i++)
        pthread_join(threads[i], NULL);
    return !venue.failed;
}

bool match_is_rated(const Match *match)
{
    return side_count(history_rules(match->start)) == 2;
}
