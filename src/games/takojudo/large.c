/* Two players on the boards from 10 by 10 up. */
#include "games/takojudo/large_squares.h"

enum { SEATS = 2 };

#include "games/takojudo/judgement.h"

void takojudo_equip_large(TakoJudoRules *tako)
{
    equip(tako);
}
