#include "players/seat_driver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "players/computer_driver.h"

static void free_person(SeatDriver *driver)
{
    free(driver);
}

SeatDriver *seat_driver_new(const Player *player, const Rules *rules)
{
    static const SeatDriverKind KEYBOARD = {.is_at_keyboard = true, .free = free_person};
    static const SeatDriverKind REMOTE = {.is_remote = true, .free = free_person};
    if (!is_person(player))
        return computer_driver_new(player, rules);
    SeatDriver *driver = allocate(1, sizeof *driver);
    driver->kind = player->kind == PLAYER_REMOTE ? &REMOTE : &KEYBOARD;
    return driver;
}

void seat_driver_free(SeatDriver *driver)
{
    if (driver)
        driver->kind->free(driver);
}
