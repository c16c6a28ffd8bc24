#include "session/table/protocol.h"

#include "base/words.h"
#include "record/format.h"

static const char *const WORDS[REQUEST_UNKNOWN] = {
    [REQUEST_HELLO] = "hello", [REQUEST_MOVE] = "move",     [REQUEST_RESIGN] = "resign",
    [REQUEST_OFFER] = "offer", [REQUEST_ACCEPT] = "accept", [REQUEST_DECLINE] = "decline",
    [REQUEST_SAY] = "say",     [REQUEST_NAME] = "name",     [REQUEST_DONE] = "done",
    [REQUEST_SEAT] = "seat",   [REQUEST_PAUSE] = "pause",   [REQUEST_GO] = "go",
    [REQUEST_CLOCK] = "clock", [REQUEST_HINTS] = "hints",   [REQUEST_PACE] = "pace"};

/* Past the version, the hello of another may mean anything. */
static bool read_hello(char **rest, Request *request)
{
    static const char *const ROLES[] = {"watch", "play"};
    request->has_our_version = next_version(rest);
    if (!request->has_our_version)
        return true;
    int role = next_choice(rest, ROLES, COUNT_OF(ROLES));
    request->wants_seat = role == 1;
    return role < COUNT_OF(ROLES) && key_read(next_word(rest), &request->secret);
}

static bool read_operands(char **rest, Request *request)
{
    switch (request->kind) {
    case REQUEST_HELLO:
        return read_hello(rest, request);
    case REQUEST_MOVE:
        return next_number(rest, INT32_MAX, &request->revision) &&
               next_number(rest, INT32_MAX, &request->number) &&
               next_number(rest, MOST_TIME_LEFT, &request->time);
    case REQUEST_OFFER:
    case REQUEST_ACCEPT:
        request->offer = (OfferKind)next_choice(rest, OFFER_WORDS, OFFER_KINDS);
        return request->offer != OFFER_NONE && request->offer != OFFER_KINDS &&
               next_seat(rest, MAX_SEATS, &request->seat);
    case REQUEST_RESIGN:
    case REQUEST_DECLINE:
    case REQUEST_NAME:
    case REQUEST_SEAT:
        return next_seat(rest, MAX_SEATS, &request->seat);
    case REQUEST_HINTS:
        return next_number(rest, 1, &request->number);
    case REQUEST_PACE:
        return next_number(rest, MINUTE, &request->time);
    default:
        return true;
    }
}

Request request_read(char *line)
{
    Request request = {.kind = (RequestKind)next_choice(&line, WORDS, COUNT_OF(WORDS)),
                       .seat = NO_SEAT};
    if (!read_operands(&line, &request))
        request.kind = REQUEST_MALFORMED;
    request.text = line;
    return request;
}
