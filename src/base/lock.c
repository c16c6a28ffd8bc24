#include "base/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/text.h"

static int open_beside(const char *path)
{
    char *name = format_string("%s.lock", path);
    int lock = open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    free(name);
    return lock;
}

int lock_beside(const char *path)
{
    int lock = open_beside(path);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    return lock;
}

int try_lock_beside(const char *path)
{
    int lock = open_beside(path);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return lock;
    close(lock);
    return LOCK_IS_HELD;
}

void remove_lock_beside(const char *path)
{
    char *name = format_string("%s.lock", path);
    unlink(name);
    free(name);
}

void unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}
