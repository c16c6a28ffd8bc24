/* What it takes to come back to a table over the network: its address, its key and the secrets of
 * its seats. A ticket is for its owner's eyes only, so a record holds no more than its name. */
#pragma once

#include "net/invitation.h"
#include "record/record.h"

#define TICKET_TAG "NetworkTable"

enum { NO_LOCK = -1 };

typedef struct {
    uint64_t name;
    int lock; /* held by the running copy that uses the ticket */
    bool is_host;
    Invitation place; /* a host's address is where it listens */
    Key secret;       /* a guest's */

    /* A host's. */
    bool allows_help;
    SeatSet taken;
    Key secrets[MAX_SEATS];
} Ticket;

Ticket ticket_new(const Invitation *place);
bool ticket_save(Ticket *ticket, Problem *problem);

/* Lets go of the ticket, and erases it if it `is_spent`. */
void ticket_close(Ticket *ticket, bool is_spent);

/* Writes the ticket's name into a record, with the count of take-backs that the record has seen. */
void ticket_mark(const Ticket *ticket, int revision, Record *record);

/* Reads that mark. False for a record without one. */
bool ticket_read_mark(const Record *record, uint64_t *name, int *revision);

/* Opens the ticket with which a record is marked. False if it is missing or in use. */
bool ticket_open(const Record *record, Ticket *ticket, int *revision);
bool ticket_is_in_use(const Record *record);

/* Opens a guest's ticket to the table with this key, if there is one that is not in use. */
bool ticket_find(const Key *key, Ticket *ticket);
