/* Turns for the running copies that change one file. */
#pragma once

/* Waits for the others. The file itself is replaced at each write, so the lock is on one beside it.
 * Where there is no lock to be had, the write that follows will say why. */
int lock_beside(const char *path);
void unlock(int lock);

enum { LOCK_IS_HELD = -2 };

/* Does not wait. */
int try_lock_beside(const char *path);

/* For when the file itself is gone for good. */
void remove_lock_beside(const char *path);
