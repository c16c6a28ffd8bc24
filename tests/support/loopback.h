/* Hubs and bare sockets on the loopback address. */
#pragma once

#include "net/hub.h"

/* A new key, and any free port. Skips the test in a build without the network. */
Invitation loopback_place(void);

/* Waits for the next letter, for the caller to free. */
Letter *await_letter(Hub *hub);

/* The same, for one of this kind, with `words` in its text. Returns its peer. */
Peer expect_letter(Hub *hub, LetterKind kind, const char *words);

/* A socket that is connected to this port, and blocks. */
int connect_bare(int port);
