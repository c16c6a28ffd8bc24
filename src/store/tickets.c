#include "store/tickets.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/bits.h"
#include "base/files.h"
#include "base/lock.h"
#include "base/paths.h"
#include "base/random.h"
#include "base/typed.h"
#include "base/words.h"

static const char FOLDER[] = "tables";

enum { NAME_DIGITS = 16 };

static char *ticket_path(uint64_t name)
{
    char file[sizeof FOLDER + NAME_DIGITS + 1];
    format_into(file, sizeof file, "%s/%016" PRIx64, FOLDER, name);
    return state_path(file);
}

/* Returns what follows the name, or NULL. */
static const char *read_name(const char *text, uint64_t *name)
{
    *name = strtoull(text, NULL, 16);
    return strspn(text, "0123456789abcdef") == NAME_DIGITS ? text + NAME_DIGITS : NULL;
}

Ticket ticket_new(const Invitation *place)
{
    return (Ticket){.name = random_fresh_seed(), .lock = NO_LOCK, .place = *place};
}

bool ticket_save(Ticket *ticket, Problem *problem)
{
    Text text = {0};
    text_addf(&text, "format 1\nrole %s\naddress %s\nkey %s\n", ticket->is_host ? "host" : "guest",
              address_text(&ticket->place.address).text, key_text(&ticket->place.key).text);
    if (ticket->is_host)
        text_addf(&text, "hints %s\n", ticket->allows_help ? "on" : "off");
    else
        text_addf(&text, "secret %s\n", key_text(&ticket->secret).text);
    FOR_EACH_BIT (seat, ticket->taken)
        text_addf(&text, "seat %d %s\n", seat + 1, key_text(&ticket->secrets[seat]).text);

    char *path = ticket_path(ticket->name);
    bool has_folder = make_parents(path, problem);
    if (has_folder && ticket->lock == NO_LOCK)
        ticket->lock = try_lock_beside(path);
    bool is_saved = has_folder && file_write_private(path, text_string(&text), problem);
    free(path);
    text_free(&text);
    return is_saved;
}

void ticket_close(Ticket *ticket, bool is_spent)
{
    char *path = is_spent ? ticket_path(ticket->name) : NULL;
    if (path) {
        unlink(path);
        remove_lock_beside(path);
    }
    free(path);
    unlock(ticket->lock);
    ticket->lock = NO_LOCK;
}

void ticket_mark(const Ticket *ticket, int revision, Record *record)
{
    char mark[2 * NAME_DIGITS];
    format_into(mark, sizeof mark, "%016" PRIx64 " %d", ticket->name, revision);
    record_remove_tag(record, TICKET_TAG);
    record_add_tag(record, TICKET_TAG, mark);
}

bool ticket_read_mark(const Record *record, uint64_t *name, int *revision)
{
    const char *rest = read_name(record_tag(record, TICKET_TAG), name);
    int64_t number = 0;
    if (!rest || !read_number(rest, 0, INT32_MAX - 1, &number, NULL))
        return false;
    *revision = (int)number;
    return true;
}

static bool read_ticket(char *text, Ticket *ticket)
{
    bool has_address = false;
    bool has_key = false;
    while (*text) {
        char *value = next_line(&text);
        const char *word = next_word(&value);
        int64_t seat = 0;
        if (strcmp(word, "role") == 0)
            ticket->is_host = strcmp(value, "host") == 0;
        else if (strcmp(word, "address") == 0)
            has_address = address_read(value, &ticket->place.address, NULL);
        else if (strcmp(word, "key") == 0)
            has_key = key_read(value, &ticket->place.key);
        else if (strcmp(word, "hints") == 0)
            ticket->allows_help = strcmp(value, "on") == 0;
        else if (strcmp(word, "secret") == 0)
            key_read(value, &ticket->secret);
        else if (strcmp(word, "seat") == 0 &&
                 read_number(next_word(&value), 1, MAX_SEATS, &seat, NULL) &&
                 key_read(value, &ticket->secrets[seat - 1]))
            ticket->taken |= seat_set((Seat)seat - 1);
    }
    return has_address && has_key;
}

static bool load(const char *path, uint64_t name, Ticket *ticket)
{
    Text text = {0};
    *ticket = (Ticket){.name = name, .lock = NO_LOCK};
    bool is_read =
        path && file_read(path, &text, NULL) && text.bytes && read_ticket(text.bytes, ticket);
    text_free(&text);
    return is_read;
}

typedef enum { TICKET_OPENED, TICKET_MISSING, TICKET_IN_USE } TicketStatus;

static TicketStatus open_named(uint64_t name, Ticket *ticket)
{
    char *path = ticket_path(name);
    TicketStatus status = load(path, name, ticket) ? TICKET_OPENED : TICKET_MISSING;
    if (status == TICKET_OPENED && (ticket->lock = try_lock_beside(path)) == LOCK_IS_HELD)
        status = TICKET_IN_USE;
    free(path);
    return status;
}

static TicketStatus open_marked(const Record *record, Ticket *ticket, int *revision)
{
    uint64_t name = 0;
    return ticket_read_mark(record, &name, revision) ? open_named(name, ticket) : TICKET_MISSING;
}

bool ticket_open(const Record *record, Ticket *ticket, int *revision)
{
    return open_marked(record, ticket, revision) == TICKET_OPENED;
}

bool ticket_is_in_use(const Record *record)
{
    Ticket ticket;
    int revision = 0;
    TicketStatus status = open_marked(record, &ticket, &revision);
    if (status == TICKET_OPENED)
        ticket_close(&ticket, false);
    return status == TICKET_IN_USE;
}

static bool open_if_guest(const char *file, const Key *key, Ticket *ticket)
{
    uint64_t name = 0;
    const char *rest = read_name(file, &name);
    char *path = rest && !*rest ? ticket_path(name) : NULL;
    bool fits = load(path, name, ticket) && !ticket->is_host && same_key(key, &ticket->place.key);
    free(path);
    return fits && open_named(name, ticket) == TICKET_OPENED;
}

bool ticket_find(const Key *key, Ticket *ticket)
{
    char *folder = state_path(FOLDER);
    DIR *directory = folder ? opendir(folder) : NULL;
    free(folder);
    if (!directory)
        return false;
    bool is_found = false;
    for (const struct dirent *entry; !is_found && (entry = readdir(directory));)
        is_found = open_if_guest(entry->d_name, key, ticket);
    closedir(directory);
    return is_found;
}
