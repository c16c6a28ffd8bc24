#include "support/relay.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/bits.h"
#include "base/system.h"
#include "net/sockets.h"
#include "support/support.h"

/* A handshake and a game's moves take about half of the longest run, so cuts fall in every part. */
enum { LONGEST_RUN = 4500, LARGEST_PIECE = 300, MOMENT = 10 };

Relay relay_open(int target_port, uint64_t seed)
{
    signal(SIGPIPE, SIG_IGN);
    Address address = {"127.0.0.1", ANY_PORT};
    int listener = socket_listen(&address, NULL);
    assert_int_not_equal(listener, NO_SOCKET);
    return (Relay){.listener = listener,
                   .port = address.port,
                   .target_port = target_port,
                   .ends = {NO_SOCKET, NO_SOCKET},
                   .random = {seed}};
}

static void cut(Relay *relay)
{
    for (int i = 0; i < 2; i++) {
        if (relay->ends[i] != NO_SOCKET)
            close(relay->ends[i]);
        relay->ends[i] = NO_SOCKET;
    }
}

void relay_close(Relay *relay)
{
    cut(relay);
    close(relay->listener);
    text_free(&relay->seen);
}

static void take_call(Relay *relay)
{
    cut(relay);
    struct sockaddr_in target = {.sin_family = AF_INET,
                                 .sin_port = htons((uint16_t)relay->target_port),
                                 .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    relay->ends[0] = socket_accept(relay->listener);
    relay->ends[1] = socket(AF_INET, SOCK_STREAM, 0);
    set_close_on_exec(relay->ends[1]);
    setsockopt(relay->ends[1], IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (connect(relay->ends[1], (struct sockaddr *)&target, sizeof target) != 0)
        cut(relay);
    relay->bytes_until_cut = 1 + random_below(&relay->random, LONGEST_RUN);
}

static int carry(Relay *relay, int from)
{
    char piece[LARGEST_PIECE];
    int room = 1 + random_below(&relay->random, LARGEST_PIECE);
    if (relay->cuts_left > 0)
        room = min_int(room, relay->bytes_until_cut);
    ssize_t count = read(relay->ends[from], piece, room);
    if (random_below(&relay->random, 16) == 0)
        wait_readable(NULL, 0, 1 + random_below(&relay->random, 3), NULL);
    if (count <= 0 || write(relay->ends[1 - from], piece, count) != count) {
        cut(relay);
        return 0;
    }
    text_add_bytes(&relay->seen, piece, count);
    if (relay->cuts_left > 0 && (relay->bytes_until_cut -= (int)count) == 0) {
        relay->cuts_left--;
        cut(relay);
    }
    return (int)count;
}

int relay_run(Relay *relay)
{
    int descriptors[] = {relay->ends[0], relay->ends[1], relay->listener};
    unsigned ready = wait_readable(descriptors, COUNT_OF(descriptors), MOMENT, NULL);
    if (ready && lowest_bit(ready) < 2)
        return carry(relay, lowest_bit(ready));
    if (ready)
        take_call(relay);
    return 0;
}

bool relay_has_seen(const Relay *relay, const void *bytes, size_t count)
{
    for (size_t i = 0; i + count <= relay->seen.length; i++)
        if (memcmp(relay->seen.bytes + i, bytes, count) == 0)
            return true;
    return false;
}
