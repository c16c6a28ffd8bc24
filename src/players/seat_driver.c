#include "players/seat_driver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "players/computer_driver.h"

static void free_keyboard(SeatDriver *driver)
{
    free(driver);
}

static SeatDriver *keyboard_driver_new(void)
{
    static const SeatDriverKind KEYBOARD = {.is_at_keyboard = true, .free = free_keyboard};
    SeatDriver *driver = allocate(1, sizeof *driver);
    driver->kind = &KEYBOARD;
    return driver;
}

SeatDriver *seat_driver_new(const Player *player, const Rules *rules)
{
    return player->kind == PLAYER_HUMAN ? keyboard_driver_new()
                                        : computer_driver_new(player, rules);
}

void seat_driver_free(SeatDriver *driver)
{
    if (driver)
        driver->kind->free(driver);
}
