#include "game_log.h"

#include "arguments.h"

void game_log_write(const GameLog *log, FILE *file)
{
    if (fwrite(&log->length, sizeof log->length, 1, file) != 1 ||
        fwrite(log->moves, sizeof *log->moves, log->length, file) != (size_t)log->length)
        quit("The games could not be written");
}

bool game_log_read(GameLog *log, FILE *file)
{
    if (fread(&log->length, sizeof log->length, 1, file) != 1)
        return false;
    if (log->length < 1 || log->length > COUNT_OF(log->moves) ||
        fread(log->moves, sizeof *log->moves, log->length, file) != (size_t)log->length)
        quit("The input is not what self_play wrote");
    return true;
}
