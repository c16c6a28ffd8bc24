/* One encrypted connection that carries lines, within its limits. It never waits, and it is handed
 * the time. */
#pragma once

#include "base/text.h"
#include "net/mailbox.h"
#include "net/tls.h"

enum {
    HANDSHAKE_TIME = 10 * SECOND, /* which a guest's first line has to meet too */
    QUIET_BEFORE_PING = 15 * SECOND,
    QUIET_BEFORE_DROP = 45 * SECOND,
    TIME_TO_PART = 1 * SECOND,
    LINES_A_SECOND = 50,
    LINES_IN_A_BURST = 200,
    MAX_UNSENT_BYTES = 8 << 20
};

typedef enum {
    CONNECTION_HANDSHAKE,
    CONNECTION_OPEN,
    CONNECTION_FLUSHING, /* sends what is left, and takes no more lines */
    CONNECTION_PARTING,  /* waits for the other end to close, since a reset may lose those lines */
    CONNECTION_ENDED
} ConnectionState;

typedef struct {
    Peer peer;
    int socket;
    Tls *tls;
    TlsRole role;
    ConnectionState state;
    TlsStatus failure; /* why it ended; TLS_PENDING if it ran out of time */
    bool was_opened;
    bool is_admitted;
    bool awaits_pong;
    Milliseconds deadline;
    Milliseconds lines_paid_until; /* each line that a guest sends takes its share of a second */
    Text input;
    Text output;
    size_t sent; /* of `output` */
} Connection;

/* Takes over the socket. */
Connection *connection_new(Peer peer, int socket, TlsRole role, const Key *key, Milliseconds now);
void connection_free(Connection *connection);

void connection_send(Connection *connection, const char *line);

/* Ends it, once what is unsent has gone. */
void connection_dismiss(Connection *connection, Milliseconds now);

/* What poll() should wait for, and the time at which to serve it in any case. */
short connection_events(const Connection *connection, bool may_read, Milliseconds now);
Milliseconds connection_due(const Connection *connection, bool may_read, Milliseconds now);

/* Does what can be done now. Its opening and its lines are posted to `inbox`. */
void connection_serve(Connection *connection, Mailbox *inbox, bool may_read, Milliseconds now);
