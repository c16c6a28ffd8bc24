/* A bad line on the loopback address: it delays and splits what it carries, and cuts it at seeded
 * points. It carries one connection at a time, and only while it is being run. */
#pragma once

#include <stdbool.h>

#include "base/random.h"
#include "base/text.h"

typedef struct {
    int listener;
    int port;
    int target_port;
    int ends[2];
    Random random;
    int cuts_left;
    int bytes_until_cut;
    Text seen; /* every byte, in either direction */
} Relay;

Relay relay_open(int target_port, uint64_t seed);
void relay_close(Relay *relay);

/* Carries one piece, or waits a moment for one. Returns its size. */
int relay_run(Relay *relay);

bool relay_has_seen(const Relay *relay, const void *bytes, size_t count);
