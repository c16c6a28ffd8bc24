#include "session/table/protocol.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/i18n.h"
#include "base/words.h"
#include "games/registry.h"
#include "model/notation.h"
#include "record/format.h"

typedef enum { PRESENCE_HERE, PRESENCE_FREE, PRESENCE_AWAY, PRESENCE_COUNT } Presence;

static const char *const PRESENCES[PRESENCE_COUNT] = {"here", "free", "away"};
static const char *const PHASES[PHASE_COUNT] = {"waiting", "playing", "paused"};
static const char *const CAUSES[TERMINATION_COUNT] = {"none", "resignation", "agreement", "time"};
static const char *const FAREWELLS[FAREWELL_OTHER] = {"closed", "full", "crowded", "version",
                                                      "replaced"};

void write_farewell(Farewell farewell, Text *text)
{
    text_addf(text, "bye %s %d.%d\n", farewell < FAREWELL_OTHER ? FAREWELLS[farewell] : "other",
              PROTOCOL_MAJOR, PROTOCOL_MINOR);
}

void write_game_news(const Record *record, Text *text)
{
    const Rules *rules = record->rules;
    const Position *start = &history_ply(record->history, 0)->position;
    text_addf(text, "game %016" PRIx64 " %s ", record_id_number(record), rules->game->id);
    options_write(rules->game->options, &rules->options, text);
    if (!is_start(rules, start)) {
        text_add(text, " | ");
        rules->game->notation->write_position(rules, start, text);
    }
    text_add(text, "\n");
}

void write_move_news(const Record *record, int first, Text *text)
{
    int length = history_length(record->history);
    for (int i = first; i < length; i++) {
        NodeId node = move_tree_ancestor(&record->tree, record->end, length - i - 1);
        text_addf(text, "move %d %d %s\n", i + 1, max_int(0, record->tree.nodes[node].time_left),
                  recorded_move_name(record->history, i, MOVE_CANONICAL).text);
    }
}

static void write_seats(SeatSet seats, Text *text)
{
    FOR_EACH_BIT (seat, seats)
        text_addf(text, " %d", seat + 1);
    text_add(text, "\n");
}

/* An engine's command is the host's own business. */
static void write_seat(const Record *record, const TableState *state, Seat seat, Text *text)
{
    const Player *player = &record->seats[seat];
    text_addf(text, "seat %d ", seat + 1);
    if (is_person(player) || player->kind == PLAYER_PROGRAM)
        text_add(text, is_person(player) ? "person" : "engine");
    else
        text_add(text, level_number(player->tenths).text);
    text_addf(text, " %s ",
              PRESENCES[seat_in(state->free, seat)   ? PRESENCE_FREE
                        : seat_in(state->away, seat) ? PRESENCE_AWAY
                                                     : PRESENCE_HERE]);
    add_harmless(text, record->names[seat], NAME_BYTES);
    text_add(text, "\n");
    if (record_has_left(record, seat))
        text_addf(text, "left %d %s %d\n", seat + 1, CAUSES[record->departures[seat].cause],
                  record->departures[seat].place);
}

void write_state_news(const Record *record, const TableState *state, Milliseconds spent, Text *text)
{
    Seat mover = history_position(record->history)->mover;
    text_addf(text, "state %d %s %d %d %d %d %d\n", state->revision, PHASES[state->phase],
              mover + 1, state->clock_is_running, state->watchers, state->allows_help,
              record->is_helped);
    for (Seat seat = 0; seat < record->rules->seat_count; seat++) {
        write_seat(record, state, seat, text);
        Milliseconds left = record->clocks[seat] - (seat == mover ? spent : 0);
        if (record_has_clock(record, seat))
            text_addf(text, "clock %d %" PRId64 " %" PRId64 " %" PRId64 "\n", seat + 1,
                      record->time_controls[seat].base, record->time_controls[seat].increment,
                      left > 0 ? left : 0);
    }
    text_add(text, "yours");
    write_seats(state->yours, text);
    if (state->offer.kind != OFFER_NONE) {
        text_addf(text, "offer %s %d", OFFER_WORDS[state->offer.kind], state->offer.by + 1);
        write_seats(state->offer.agreed, text);
    }
    if (record_termination(record) != TERMINATION_NONE)
        text_addf(text, "stopped %d %s\n", record_terminated_by(record) + 1,
                  CAUSES[record_termination(record)]);
    text_add(text, "result ");
    record_write_result(record, text);
    text_add(text, "\n");
}

/* A line that is being read. */
typedef struct {
    News *news;
    Record *record;
    char *rest;
    Problem *problem; /* left empty where there is no more to say than that it makes no sense */
} Line;

static bool take_own_seat(Line *line, Seat *seat)
{
    return next_seat(&line->rest, line->record->rules->seat_count, seat);
}

static bool take_seats(Line *line, SeatSet *seats)
{
    *seats = 0;
    for (Seat seat = 0; *line->rest; *seats |= seat_set(seat))
        if (!take_own_seat(line, &seat))
            return false;
    return true;
}

static bool take_switch(Line *line, bool *is_on)
{
    int64_t number = 0;
    bool is_read = next_number(&line->rest, 1, &number);
    *is_on = number;
    return is_read;
}

static bool take_int(Line *line, int highest, int *number)
{
    int64_t wide = 0;
    bool is_read = next_number(&line->rest, highest, &wide);
    *number = (int)wide;
    return is_read;
}

static bool read_welcome(Line *line)
{
    line->news->farewell = FAREWELL_VERSION;
    return next_version(&line->rest);
}

static bool read_game(Line *line)
{
    uint64_t id = strtoull(next_word(&line->rest), NULL, 16);
    const Game *game = game_find(next_word(&line->rest), line->problem);
    if (!game)
        return false;
    char *position = line->rest;
    const char *typed_options = strsep(&position, "|");
    Options options = options_former(game->options);
    Record record;
    if (!options_read(game->options, typed_options, &options, line->problem) ||
        !record_start(&record, game, &options, position, line->problem))
        return false;
    record_set_id(&record, id);
    news_free(line->news);
    line->news->record = record;
    return true;
}

static bool read_move(Line *line)
{
    Record *record = line->record;
    int number = 0;
    int time_left = 0;
    if (!take_int(line, INT32_MAX, &number) || !take_int(line, MOST_TIME_LEFT, &time_left) ||
        number != history_length(record->history) + 1)
        return false;
    if (!record_play_typed(record, line->rest, line->problem))
        return refuse_at(line->problem, _("Move %d, %.40s"), number, line->rest);
    record->tree.nodes[record->end].time_left = time_left > 0 ? time_left : NO_TIME;
    return true;
}

/* What the lines that follow do not mention is not so. */
static bool read_state(Line *line)
{
    Record *record = line->record;
    TableState *state = &line->news->state;
    *state = (TableState){0};
    line->news->engines = 0;
    record_set_clocks(record, (TimeControl[MAX_SEATS]){0});
    Seat mover = 0;
    return take_int(line, INT32_MAX - 1, &state->revision) &&
           (state->phase = (Phase)next_choice(&line->rest, PHASES, PHASE_COUNT)) < PHASE_COUNT &&
           take_own_seat(line, &mover) && take_switch(line, &state->clock_is_running) &&
           take_int(line, INT32_MAX, &state->watchers) && take_switch(line, &state->allows_help) &&
           take_switch(line, &record->is_helped);
}

/* Whatever a table says, no seat of a guest's record names a program. */
static bool read_seat(Line *line)
{
    News *news = line->news;
    Seat seat = 0;
    if (!take_own_seat(line, &seat))
        return false;
    const char *who = next_word(&line->rest);
    Tenths level = 0;
    line->record->seats[seat] =
        level_read(who, &level, NULL) ? player_at(level) : (Player){.kind = PLAYER_REMOTE};
    if (strcmp(who, "engine") == 0)
        news->engines |= seat_set(seat);
    int presence = next_choice(&line->rest, PRESENCES, PRESENCE_COUNT);
    if (presence == PRESENCE_FREE || presence == PRESENCE_AWAY)
        *(presence == PRESENCE_FREE ? &news->state.free : &news->state.away) |= seat_set(seat);
    copy_harmless_name(line->record->names[seat], line->rest);
    return true;
}

static bool take_cause(Line *line, Seat *seat, Termination *cause)
{
    if (!take_own_seat(line, seat))
        return false;
    *cause = (Termination)next_choice(&line->rest, CAUSES, TERMINATION_COUNT);
    return *cause != TERMINATION_NONE && *cause != TERMINATION_COUNT;
}

static bool read_left(Line *line)
{
    Seat seat = 0;
    Departure departure = {0};
    if (!take_cause(line, &seat, &departure.cause) ||
        !take_int(line, line->record->rules->seat_count, &departure.place))
        return false;
    line->record->departures[seat] = departure;
    return true;
}

static bool read_stopped(Line *line)
{
    Seat seat = 0;
    Termination cause = TERMINATION_NONE;
    if (!take_cause(line, &seat, &cause))
        return false;
    if (!record_is_over(line->record))
        record_stop(line->record, cause, seat);
    return true;
}

static bool read_clock(Line *line)
{
    Seat seat = 0;
    TimeControl control = {0};
    if (!take_own_seat(line, &seat) || !next_number(&line->rest, MOST_TIME_LEFT, &control.base) ||
        !next_number(&line->rest, MOST_TIME_LEFT, &control.increment))
        return false;
    /* A record has to be able to hold it. */
    Text text = {0};
    time_control_write(control, &text);
    bool is_sound = time_control_read(text_string(&text), &line->record->time_controls[seat], NULL);
    text_free(&text);
    return is_sound && next_number(&line->rest, MOST_TIME_LEFT, &line->record->clocks[seat]);
}

static bool read_yours(Line *line)
{
    return take_seats(line, &line->news->state.yours);
}

static bool read_offer(Line *line)
{
    Offer offer = {.kind = (OfferKind)next_choice(&line->rest, OFFER_WORDS, OFFER_KINDS)};
    if (!take_own_seat(line, &offer.by) || !take_seats(line, &offer.agreed))
        return false;
    if (offer.kind != OFFER_KINDS)
        line->news->state.offer = offer;
    return true;
}

static bool read_ready(Line *line)
{
    return next_number(&line->rest, INT64_MAX, &line->news->answered) &&
           record_has_sound_departures(line->record);
}

static bool read_text(Line *line)
{
    text_free(&line->news->text);
    add_harmless(&line->news->text, line->rest, MAX_CHAT_CHARACTERS);
    return true;
}

static bool read_chat(Line *line)
{
    int number = 0;
    if (!take_int(line, line->record->rules->seat_count, &number))
        return false;
    line->news->seat = number - 1;
    copy_harmless_name(line->news->name, strsep(&line->rest, "\t"));
    return line->rest && read_text(line);
}

static bool read_watcher(Line *line)
{
    copy_harmless_name(line->news->name, line->rest);
    return true;
}

static bool read_declined(Line *line)
{
    return take_own_seat(line, &line->news->seat);
}

static bool read_bye(Line *line)
{
    line->news->farewell = (Farewell)next_choice(&line->rest, FAREWELLS, FAREWELL_OTHER);
    return true;
}

static const struct {
    const char *word;
    bool (*read)(Line *line);
    NewsKind kind;
    bool may_come_first;
} READERS[] = {
    {"welcome", read_welcome, NEWS_NOTHING, true},
    {"game", read_game, NEWS_NOTHING, true},
    {"bye", read_bye, NEWS_FAREWELL, true},
    {"notice", read_text, NEWS_NOTICE, true},
    {"move", read_move, NEWS_NOTHING, false},
    {"state", read_state, NEWS_NOTHING, false},
    {"seat", read_seat, NEWS_NOTHING, false},
    {"left", read_left, NEWS_NOTHING, false},
    {"clock", read_clock, NEWS_NOTHING, false},
    {"yours", read_yours, NEWS_NOTHING, false},
    {"offer", read_offer, NEWS_NOTHING, false},
    {"stopped", read_stopped, NEWS_NOTHING, false},
    {"ready", read_ready, NEWS_READY, false},
    {"chat", read_chat, NEWS_CHAT, false},
    {"watcher", read_watcher, NEWS_WATCHER, false},
    {"declined", read_declined, NEWS_DECLINED, false},
};

NewsKind news_read(News *news, char *text, Problem *problem)
{
    const char *word = next_word(&text);
    Line line = {news, &news->record, text, problem};
    for (int i = 0; i < COUNT_OF(READERS); i++) {
        if (strcmp(word, READERS[i].word) != 0)
            continue;
        *problem->text = '\0';
        if ((news->record.rules || READERS[i].may_come_first) && READERS[i].read(&line))
            return READERS[i].kind;
        if (READERS[i].read == read_welcome)
            return NEWS_FAREWELL;
        if (!*problem->text)
            problem_set(problem, _("Its line \"%s\" makes no sense"), word);
        return NEWS_BROKEN;
    }
    return NEWS_NOTHING;
}

void news_free(News *news)
{
    if (news->record.rules)
        record_free(&news->record);
    text_free(&news->text);
    *news = (News){0};
}
