#include "net/dialler.h"

#include <errno.h>
#include <unistd.h>

#include "base/i18n.h"

enum { TIME_TO_CONNECT = 10 * SECOND, SHORTEST_PAUSE = 20, LONGEST_PAUSE = 3 * SECOND };

Dialler dialler_for(const Address *address)
{
    return (Dialler){.address = *address, .socket = NO_SOCKET, .pause = SHORTEST_PAUSE};
}

static void hang_up(Dialler *dialler)
{
    if (dialler->socket != NO_SOCKET)
        close(dialler->socket);
    dialler->socket = NO_SOCKET;
}

void dialler_free(Dialler *dialler)
{
    hang_up(dialler);
    if (dialler->targets)
        freeaddrinfo(dialler->targets);
}

void dialler_call_later(Dialler *dialler, Milliseconds now)
{
    dialler->due = now + dialler->pause;
    dialler->pause = min_int(2 * (int)dialler->pause, LONGEST_PAUSE);
}

void dialler_succeed(Dialler *dialler)
{
    dialler->pause = SHORTEST_PAUSE;
}

static void tell_unreached(const Dialler *dialler, int error, Mailbox *inbox)
{
    Problem problem;
    problem_set(&problem,
                error == ECONNREFUSED
                    ? _("Nobody is listening at %.80s. Ask whether the table is still open, and "
                        "check the address")
                    : _("There is no answer from %.80s. A router or a firewall may be in the way: "
                        "try a tunnel or a private network, or play by move codes"),
                address_text(&dialler->address).text);
    mailbox_post(inbox, LETTER_FAILED, NO_PEER, problem.text);
}

void dialler_tell_failure(const Dialler *dialler, TlsStatus failure, Mailbox *inbox)
{
    Problem problem;
    problem_set(&problem,
                failure == TLS_REFUSED
                    ? _("The key is wrong for the table at %.80s. Ask the host for the invitation "
                        "again")
                    : _("What answers at %.80s is not an open Oddboard table. Check the address "
                        "and the port"),
                address_text(&dialler->address).text);
    mailbox_post(inbox, failure == TLS_CLOSED ? LETTER_CUT_OFF : LETTER_FAILED, NO_PEER,
                 problem.text);
}

/* A name may have several addresses. `error` is what became of the one before `target`. */
static void call_from(Dialler *dialler, const struct addrinfo *target, int error, Mailbox *inbox,
                      Milliseconds now)
{
    hang_up(dialler);
    for (; target; target = target->ai_next) {
        dialler->socket = socket_connect(target);
        if (dialler->socket != NO_SOCKET) {
            dialler->target = target;
            dialler->due = now + TIME_TO_CONNECT;
            return;
        }
        if (error != ECONNREFUSED)
            error = errno;
    }
    tell_unreached(dialler, error, inbox);
    dialler_call_later(dialler, now);
}

static void call(Dialler *dialler, Mailbox *inbox)
{
    Problem problem;
    if (!dialler->targets)
        dialler->targets = socket_look_up(&dialler->address, &problem);
    if (dialler->targets) {
        call_from(dialler, dialler->targets, 0, inbox, clock_now());
        return;
    }
    mailbox_post(inbox, LETTER_FAILED, NO_PEER, problem.text);
    dialler->due = clock_now() + LONGEST_PAUSE;
}

int dialler_serve(Dialler *dialler, bool is_ready, Mailbox *inbox, Milliseconds now)
{
    if (!is_ready && now < dialler->due)
        return NO_SOCKET;
    int connected = dialler->socket;
    if (connected == NO_SOCKET) {
        call(dialler, inbox);
        return NO_SOCKET;
    }
    int error = is_ready ? socket_error(connected) : ETIMEDOUT;
    if (error) {
        call_from(dialler, dialler->target->ai_next, error, inbox, now);
        return NO_SOCKET;
    }
    dialler->socket = NO_SOCKET;
    return connected;
}
