/* Two against two, on the boards from 10 by 10 up. */
#include "games/takojudo/large_squares.h"

enum { SEATS = 4 };

#include "games/takojudo/judgement.h"

void takojudo_equip_four(TakoJudoRules *tako)
{
    equip(tako);
}
