/* Turns for the running copies that change one file. */
#pragma once

/* Waits for the others. The file itself is replaced at each write, so the lock is on one beside it.
 * Where there is no lock to be had, the write that follows will say why. */
int lock_beside(const char *path);
void unlock(int lock);
