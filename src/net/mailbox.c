#include "net/mailbox.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/system.h"

bool mailbox_open(Mailbox *mailbox)
{
    *mailbox = (Mailbox){0};
    if (!pipe_open(mailbox->bell))
        return false;
    pthread_mutex_init(&mailbox->lock, NULL);
    return true;
}

void mailbox_close(Mailbox *mailbox)
{
    for (Letter *letter; (letter = mailbox_take(mailbox));)
        free(letter);
    pthread_mutex_destroy(&mailbox->lock);
    close(mailbox->bell[READ_END]);
    close(mailbox->bell[WRITE_END]);
}

int mailbox_descriptor(const Mailbox *mailbox)
{
    return mailbox->bell[READ_END];
}

/* The pipe holds one byte or none, so that neither of these can wait or fail. */
static bool ring(const Mailbox *mailbox)
{
    return write(mailbox->bell[WRITE_END], "", 1) == 1;
}

static bool hush(const Mailbox *mailbox)
{
    char byte;
    return read(mailbox->bell[READ_END], &byte, 1) == 1;
}

void mailbox_post(Mailbox *mailbox, LetterKind kind, Peer peer, const char *text)
{
    size_t text_size = strlen(text) + 1;
    size_t size = sizeof(Letter) + text_size;
    Letter *letter = allocate(1, size);
    *letter = (Letter){.kind = kind, .peer = peer, .posted = clock_now(), .size = size};
    memcpy(letter->text, text, text_size);

    pthread_mutex_lock(&mailbox->lock);
    if (mailbox->first) {
        mailbox->last->next = letter;
    } else {
        mailbox->first = letter;
        ring(mailbox);
    }
    mailbox->last = letter;
    mailbox->bytes += size;
    pthread_mutex_unlock(&mailbox->lock);
}

Letter *mailbox_take(Mailbox *mailbox)
{
    pthread_mutex_lock(&mailbox->lock);
    Letter *letter = mailbox->first;
    if (letter) {
        mailbox->first = letter->next;
        mailbox->bytes -= letter->size;
        if (!mailbox->first)
            hush(mailbox);
    }
    pthread_mutex_unlock(&mailbox->lock);
    return letter;
}

size_t mailbox_bytes(Mailbox *mailbox)
{
    pthread_mutex_lock(&mailbox->lock);
    size_t bytes = mailbox->bytes;
    pthread_mutex_unlock(&mailbox->lock);
    return bytes;
}
