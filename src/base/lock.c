#include "base/lock.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/text.h"

int lock_beside(const char *path)
{
    char *name = format_string("%s.lock", path);
    int lock = open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    free(name);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    return lock;
}

void unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}
