#include "../../../boards/common/board.h"
#include "report.h"

int main(void)
{
    board_print(report());
    return 0;
}
