#include <stdio.h>

#include "report.h"

int main(void)
{
    return fputs(report(), stdout) < 0;
}
